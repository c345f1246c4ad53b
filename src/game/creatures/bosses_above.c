/* The bosses of the gallery, the library and the attic. */
#include "game/creatures/behaviour.h"

#include "game/chairs/standing.h"
#include "game/model/knowledge.h"

enum { HOURS = 8, PLAN_ARM = 2, ALOOF_STEPS = 3 };

/* One of the eight wedges round the Clock, clockwise from north. */
static void aim_hand(const Game *game, Creature *clock, int hour)
{
    Direction out = direction_turned(NORTH, (hour + 1) / 2);
    Direction clockwise = direction_turned(out, 1);

    for (int depth = 1; depth <= hunt_range(game, clock); depth++) {
        Panel axis = panel_along(clock->at, out, depth);

        for (int i = 0; i < depth; i++)
            aim_at(game, clock, panel_along(axis, clockwise, hour % 2 ? i - depth : i));
    }
}

/* Its progress is the hour. Far out, a hand is too broad to step off, but it never skips a wedge.
 */
static void plan_clock(Hunt *hunt, Creature *clock)
{
    int hands = creature_phase(hunt->game, clock);

    clock->progress = (clock->progress + 1) % HOURS;
    for (int hand = 0; hand < hands; hand++)
        aim_hand(hunt->game, clock, (clock->progress + hand * HOURS / hands) % HOURS);
}

const Behaviour CLOCK = {.plan = plan_clock, .tireless = true};

static bool is_free_step(const Game *game, Direction way)
{
    Panel to = panel_toward(game->player.at, way);

    return player_would_move(game, way) && creature_can_stand(game, to) && !known_striker(game, to);
}

/* As with the safety path, the way is laid first, and only what misses it is struck. The way leads
 * to him, with a turn in it where it can, and in his first phases it forks. His progress is the
 * beats that are left. */
static void lead_the_dance(const Game *game, Creature *master)
{
    Direction first = panel_bearing(game->player.at, master->at);
    int forks = creature_phase(game, master) < BOSS_PHASES ? 2 : 1;
    Panel spared[] = {game->player.at, game->player.at};
    Box floor = box_around(game->player.at, hunt_range(game, master));

    if (first == game->player.facing)
        first = direction_turned(first, master->progress % 2 ? 1 : -1);
    for (int i = 0, found = 0; i < DIRECTION_COUNT && found < forks; i++) {
        if (is_free_step(game, direction_turned(first, i)))
            spared[found++] = panel_toward(game->player.at, direction_turned(first, i));
    }
    master->origin = spared[0];
    for (int i = 0; i < floor.width * floor.height; i++) {
        Panel panel = box_outside(floor, (Panel){i % floor.width, i / floor.width});

        if (!panel_equal(panel, spared[0]) && !(forks > 1 && panel_equal(panel, spared[1])))
            aim_at(game, master, panel);
    }
}

static void plan_dancing_master(Hunt *hunt, Creature *master)
{
    Game *game = hunt->game;

    if (master->progress == 0 && master->timer == 0)
        master->progress = 2 + creature_phase(game, master);
    master->intent = master->progress > 0 ? INTENT_DANCE : INTENT_STRIKE;
    if (master->intent == INTENT_STRIKE) {
        if (!hunt_is_beside(game, master))
            hunt_chase(hunt, master);
        return;
    }
    lead_the_dance(game, master);
    if (--master->progress == 0)
        hunt_rewind(game, master);
}

const Behaviour DANCING_MASTER = {.plan = plan_dancing_master, .tireless = true};

static void aim_wall(const Game *game, Creature *architect, Panel middle, Direction along)
{
    for (int i = -PLAN_ARM; i <= PLAN_ARM; i++)
        aim_at(game, architect, panel_along(middle, along, i));
}

/* The Architect draws walls across the player's path, one more in each phase. */
static void plan_architect(Hunt *hunt, Creature *architect)
{
    Game *game = hunt->game;
    const Player *player = &game->player;
    Direction across = direction_turned(player->facing, 1);
    int phase = creature_phase(game, architect);

    if (architect->timer > 0 ||
        panel_span(architect->at, player->at) > hunt_range(game, architect)) {
        architect->intent = INTENT_STRIKE;
        if (!aim_close(game, architect) && flood_steps(&hunt->flood, architect->at) > ALOOF_STEPS)
            hunt_walk(hunt, architect, hunt_speed(hunt, architect));
        return;
    }
    architect->intent = INTENT_BUILD;
    hunt_rewind(game, architect);
    aim_wall(game, architect, player_ahead(game), across);
    if (phase >= 2)
        aim_wall(game, architect, player->at, across);
    if (phase >= 3)
        aim_wall(game, architect, player->at, player->facing);
    aim_leave_a_way(game, architect);
}

/* The first panel of a plan becomes a chair, if the gate allows. */
static void build(Game *game, Creature *architect)
{
    hunt_strike(game, architect);
    if (architect->intent == INTENT_BUILD && game->phase == PHASE_HOUSE)
        chair_set(game, architect->aim[0]);
}

const Behaviour ARCHITECT = {.plan = plan_architect, .strike = build};

/* The chair that the player has left furthest behind. */
static bool find_left_chair(const Hunt *hunt, Panel *chair)
{
    enum { LEAST_SPAN = 3 };
    const Game *game = hunt->game;
    Box near = box_overlap(hunt->flood.box, box_around(game->player.at, MAX_RANGE));
    int most = LEAST_SPAN - 1;

    for (int i = 0; i < near.width * near.height; i++) {
        Panel panel = box_outside(near, (Panel){i % near.width, i / near.width});

        if (floor_terrain(&game->floor, panel) == TERRAIN_CHAIR &&
            panel_span(panel, game->player.at) > most) {
            most = panel_span(panel, game->player.at);
            *chair = panel;
        }
    }
    return most >= LEAST_SPAN;
}

static int count_minions(const Hunt *hunt, const Creature *boss)
{
    const Game *game = hunt->game;
    int count = 0;

    for (const Creature *each = game->creatures; each < game->creatures + game->creature_count;
         each++)
        count += each->kind == creature_rules(game, boss)->minion &&
                 box_holds(hunt->flood.box, each->at);
    return count;
}

/* What is left behind comes back changed. */
static void plan_librarian(Hunt *hunt, Creature *librarian)
{
    Game *game = hunt->game;
    bool remakes = librarian->timer == 0 &&
                   count_minions(hunt, librarian) <= creature_phase(game, librarian) &&
                   find_left_chair(hunt, &librarian->origin);

    librarian->intent = remakes ? INTENT_REMAKE : INTENT_STRIKE;
    if (remakes) {
        hunt_rewind(game, librarian);
        aim_square(game, librarian, librarian->origin, 1, 1);
    } else if (hunt_seek(hunt, librarian, hunt_has_line)) {
        hunt_aim_down_line(game, librarian);
    }
}

static void remake(Game *game, Creature *librarian)
{
    hunt_strike(game, librarian);
    if (librarian->intent != INTENT_REMAKE || game->phase != PHASE_HOUSE ||
        floor_terrain(&game->floor, librarian->origin) != TERRAIN_CHAIR)
        return;
    chair_take(game, librarian->origin, librarian->kind);
    creature_summon(game, creature_rules(game, librarian)->minion, librarian->origin);
}

const Behaviour LIBRARIAN = {.plan = plan_librarian, .strike = remake, .tireless_in_rage = true};

static void burn_along(Hunt *hunt, Panel *fuse)
{
    if (flood_steps(&hunt->flood, *fuse) == FLOOD_FAR)
        return;

    Descents down =
        flood_descents(&hunt->flood, *fuse, panel_bearing(*fuse, hunt->game->player.at));

    if (down.count > 0)
        *fuse = panel_toward(*fuse, down.ways[0]);
}

/* The Pyrotechnist's blast grows arms in his later phases, and as with the Hostess, the count is
 * the warning. */
static void plan_pyrotechnist(Hunt *hunt, Creature *boss)
{
    Game *game = hunt->game;
    int arm = creature_phase(game, boss) == 1 ? 0 : hunt_range(game, boss);

    if (boss->intent == INTENT_BLAST)
        boss->origin = boss->at;
    burn_along(hunt, &boss->origin);
    boss->intent = boss->timer > 0 ? INTENT_FUSE : INTENT_BLAST;
    if (boss->intent == INTENT_FUSE) {
        hunt_chase(hunt, boss);
        return;
    }
    hunt_rewind(game, boss);
    aim_square(game, boss, boss->origin, 0, 1);
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++)
        aim_line(game, boss, boss->origin, side, arm);
}

const Behaviour PYROTECHNIST = {.plan = plan_pyrotechnist};

/* The Drowned Maid's waves spread as the exit check's do, round walls and chairs. Each is two steps
 * deep, and more follow in her later phases. One can be seen coming, so it may leave no way out.
 * Her progress is how far the first has come. */
static void plan_maid(Hunt *hunt, Creature *maid)
{
    enum { DEPTH = 2, WAVE_GAP = 2 * DEPTH };
    Game *game = hunt->game;
    int last = WAVE_GAP * (creature_phase(game, maid) - 1) + DEPTH;
    int range = hunt_range(game, maid);
    Panel panel;

    if (maid->timer > 0) {
        hunt_chase(hunt, maid);
        return;
    }
    maid->progress += DEPTH;

    Flood water = flood_begin(&game->floor, &WAYS_FLOOR, hunt->flood.box, maid->at);

    for (int n = 1; flood_nth(&water, n, &panel) && flood_steps(&water, panel) <= range; n++) {
        int behind = maid->progress - flood_steps(&water, panel);

        if (behind >= 0 && behind < last && behind % WAVE_GAP < DEPTH)
            aim_at(game, maid, panel);
    }
    flood_end(&water);
    if (maid->progress >= range + last - DEPTH) {
        maid->progress = 0;
        hunt_rewind(game, maid);
    }
}

const Behaviour DROWNED_MAID = {.plan = plan_maid, .tireless = true};
