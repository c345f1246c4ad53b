/* The five bosses. Each has three phases; wound.c gives them their guard and their minions. */
#include "game/creatures/behaviour.h"

#include "game/chairs/standing.h"

enum { HOURS = 8, PLAN_ARM = 2, ALOOF_STEPS = 3 };

/* A count is shorter in each phase. */
static void rewind_timer(const Game *game, Creature *boss)
{
    boss->timer = int_max(2, creature_rules(game, boss)->period + 1 - creature_phase(game, boss));
}

static void plan_butler(Hunt *hunt, Creature *butler)
{
    Game *game = hunt->game;
    int phase = creature_phase(game, butler);
    Panel chair;

    if (butler->intent != INTENT_THROW && hunt_chair_beside(game, butler, &chair)) {
        chair_take(game, chair, butler->kind);
        butler->intent = INTENT_THROW;
        if (phase == 1)
            return;
    }
    if (phase == BOSS_PHASES && !hunt_has_line(game, butler, butler->at))
        hunt_walk(hunt, butler, 1);
    if (butler->intent == INTENT_THROW) {
        if (hunt_seek(hunt, butler, hunt_has_line) && hunt_aim_down_line(game, butler))
            aim_close(game, butler);
    } else if (!aim_close(game, butler) && !hunt_fetch_chair(hunt, butler)) {
        hunt_chase(hunt, butler);
    }
    aim_leave_a_way(game, butler);
}

static void throw_chair(Game *game, Creature *butler)
{
    if (butler->intent == INTENT_THROW)
        game_tell(game, (Event){EVENT_CHAIR_SHATTERED, .at = butler->aim[butler->aim_count - 1]});
    butler->intent = INTENT_STRIKE;
    hunt_strike(game, butler);
}

const Behaviour BUTLER = {.plan = plan_butler, .strike = throw_chair};

static bool find_seat(const Game *game, Panel panel, Panel *seat)
{
    for (seat->y = panel.y - 1; seat->y <= panel.y + 1; seat->y++) {
        for (seat->x = panel.x - 1; seat->x <= panel.x + 1; seat->x++) {
            if (floor_terrain(&game->floor, *seat) == TERRAIN_CHAIR)
                return true;
        }
    }
    return false;
}

/* The Hostess's count is the warning, so her blow may leave no way out. */
static void plan_hostess(Hunt *hunt, Creature *hostess)
{
    Game *game = hunt->game;
    Box floor = box_around(game->player.at, hunt_range(game, hostess));
    Panel seat;

    hostess->intent = hostess->timer > 0 ? INTENT_MUSIC : INTENT_UNSEAT;
    if (hostess->intent == INTENT_MUSIC) {
        hunt_chase(hunt, hostess);
        return;
    }
    rewind_timer(game, hostess);
    for (int y = floor.y; y < floor.y + floor.height; y++) {
        for (int x = floor.x; x < floor.x + floor.width; x++) {
            if (!find_seat(game, (Panel){x, y}, &seat))
                aim_at(game, hostess, (Panel){x, y});
        }
    }
}

/* After each round, the chair that saved the player is taken out of the game. */
static void stop_the_music(Game *game, Creature *hostess)
{
    Panel seat;

    if (hostess->intent == INTENT_UNSEAT && find_seat(game, game->player.at, &seat))
        chair_take(game, seat, hostess->kind);
    else
        hunt_hit(game, hostess, game->player.at);
    hunt_strike_others(game, hostess);
}

const Behaviour HOSTESS = {.plan = plan_hostess, .strike = stop_the_music};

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
            hunt_walk(hunt, architect, creature_speed(game, architect));
        return;
    }
    architect->intent = INTENT_BUILD;
    rewind_timer(game, architect);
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
    rewind_timer(game, boss);
    aim_square(game, boss, boss->origin, 0, 1);
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++)
        aim_line(game, boss, boss->origin, side, arm);
}

const Behaviour PYROTECHNIST = {.plan = plan_pyrotechnist};
