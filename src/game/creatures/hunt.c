#include "game/creatures/hunt.h"

#include "game/chairs/standing.h"
#include "game/model/knowledge.h"
#include "game/model/relic.h"
#include "game/model/stat.h"
#include "game/rules/hazard.h"
#include "game/rules/vitals.h"
#include "game/rules/wound.h"

enum { BOSS_DOOR_BERTH = 3 };

/* A boss gives the doors a berth. In a doorway's neck no chair could reach it, and none could pass.
 */
static bool may_step(const Game *game, const Creature *creature, Panel to)
{
    const Floor *floor = &game->floor;

    if (!creature_can_stand(game, to))
        return false;
    if (!creature_is_boss(game, creature))
        return true;

    const Area *area = floor_area_at(floor, to);

    return floor_steps_from_doorways(floor, area, to) >=
           int_min(BOSS_DOOR_BERTH + 1, floor_steps_from_doorways(floor, area, creature->at));
}

static void spring_mousetrap(Game *game, Creature *creature)
{
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        Panel chair = panel_toward(creature->at, side);

        if (floor_terrain(&game->floor, chair) == TERRAIN_CHAIR) {
            wound(game, creature, (Blow){HARM_FLOOR, chair, relic_power(game, RELIC_MOUSETRAP), 1});
            chair_shatter(game, chair);
            return;
        }
    }
}

void hunt_move(Game *game, Creature *creature, Panel to)
{
    if (game->phase != PHASE_HOUSE)
        return;
    creature_shift(game, creature, to);
    hazard_meet_creature(game, creature);
    if (creature->health > 0 && relic_held(game, RELIC_MOUSETRAP) &&
        !creature_is_boss(game, creature) && !creature->strong)
        spring_mousetrap(game, creature);
}

static bool is_marked(const Game *game, const Creature *creature, const void *striker)
{
    bool kin = creature->kind == ((const Creature *)striker)->kind;

    return creature_aims_at(striker, creature->at) && !(kin && twist_holds(game, TWIST_KINSHIP));
}

static Blow blow_of(const Game *game, const Creature *striker)
{
    return (Blow){HARM_CREATURE, striker->at, .damage = stat_of(game, STAT_BLOW_DAMAGE, 1)};
}

void hunt_hit(Game *game, const Creature *striker, Panel panel)
{
    if (!creature_aims_at(striker, panel) || game->phase != PHASE_HOUSE)
        return;
    if (panel_equal(panel, game->player.at))
        player_hurt(game, striker);
    else if (creature_at(game, panel) && is_marked(game, creature_at(game, panel), striker))
        wound_panel(game, panel, blow_of(game, striker));
}

void hunt_strike_others(Game *game, const Creature *striker)
{
    if (game->phase == PHASE_HOUSE)
        wound_all(game, blow_of(game, striker), is_marked, striker);
}

void hunt_strike(Game *game, Creature *creature)
{
    hunt_hit(game, creature, game->player.at);
    hunt_strike_others(game, creature);
}

void hunt_eat_wax(Game *game, const Creature *eater, int wax)
{
    int eaten = player_lose_wax(game, wax);

    game_tell(game, (Event){EVENT_WAX_EATEN, game->player.at, eater->at, .subject = eater->kind,
                            .amount = eaten});
}

static void step(Game *game, Creature *creature, Direction direction)
{
    creature->facing = direction;
    hunt_move(game, creature, panel_toward(creature->at, direction));
}

/* Straight at its goal if that is downhill, so that a chase looks like one. It steps on another's
 * mark only if no other step would do. */
static bool step_downhill(Game *game, Creature *creature, const Flood *flood)
{
    Descents down =
        flood_descents(flood, creature->at, panel_bearing(creature->at, flood->reached[0]));

    int chosen = -1;

    for (int i = down.count - 1; i >= 0; i--) {
        Panel to = panel_toward(creature->at, down.ways[i]);

        if (may_step(game, creature, to) && (chosen < 0 || !known_striker(game, to)))
            chosen = i;
    }
    if (chosen >= 0)
        step(game, creature, down.ways[chosen]);
    return chosen >= 0;
}

/* One that is stuck behind another, or on a doorway, takes any step that is no further off. */
static bool sidestep(Hunt *hunt, Creature *creature)
{
    int most = int_min(flood_steps(&hunt->flood, creature->at) + 1, FLOOD_FAR - 1);

    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Direction direction = direction_turned(creature->facing, i);
        Panel to = panel_toward(creature->at, direction);

        if (i != 2 && may_step(hunt->game, creature, to) && flood_steps(&hunt->flood, to) <= most) {
            step(hunt->game, creature, direction);
            return true;
        }
    }
    creature->facing = direction_opposite(creature->facing);
    return false;
}

static void smash_through(Hunt *hunt, Creature *boss)
{
    Game *game = hunt->game;
    Flood flood = flood_begin(&game->floor, &WAYS_SMASHING, hunt->flood.box, game->player.at);

    if (flood_steps(&flood, boss->at) < FLOOD_FAR && !step_downhill(game, boss, &flood)) {
        Panel chair;

        if (hunt_chair_beside(game, boss, &chair))
            chair_shatter(game, chair);
    }
    flood_end(&flood);
}

void hunt_walk(Hunt *hunt, Creature *creature, int steps)
{
    for (; steps > 0 && hunt_is_able(creature) && !hunt_is_beside(hunt->game, creature); steps--) {
        bool has_way = flood_steps(&hunt->flood, creature->at) < FLOOD_FAR;

        if (!has_way && creature_is_boss(hunt->game, creature)) {
            smash_through(hunt, creature);
            return;
        }
        if (!(has_way && step_downhill(hunt->game, creature, &hunt->flood)) &&
            !sidestep(hunt, creature))
            return;
    }
}

/* Up to `steps` towards a goal within its range or speed. Returns whether it moved at all. */
static bool walk_to(Game *game, Creature *creature, Panel goal, int steps)
{
    Flood flood = flood_begin(&game->floor, &WAYS_FLOOR, box_around(goal, MAX_RANGE), goal);
    Panel from = creature->at;

    if (flood_steps(&flood, from) < FLOOD_FAR) {
        while (steps-- > 0 && hunt_is_able(creature) && step_downhill(game, creature, &flood))
            continue;
    }
    flood_end(&flood);
    return !panel_equal(creature->at, from);
}

static bool find_vantage(const Game *game, const Creature *creature, Vantage *vantage, int steps,
                         Panel *found)
{
    Flood flood =
        flood_begin(&game->floor, &WAYS_FLOOR, box_around(creature->at, steps), creature->at);
    bool any = false;

    for (int n = 1; !any && flood_nth(&flood, n, found) && flood_steps(&flood, *found) <= steps;
         n++)
        any = vantage(game, creature, *found) && may_step(game, creature, *found);
    flood_end(&flood);
    return any;
}

bool hunt_seek(Hunt *hunt, Creature *creature, Vantage *vantage)
{
    Game *game = hunt->game;
    int speed = hunt_speed(hunt, creature);
    bool near = panel_span(creature->at, game->player.at) <= hunt_range(game, creature) + speed + 1;
    Panel goal;

    if (vantage(game, creature, creature->at))
        return true;
    if (!near || !find_vantage(game, creature, vantage, speed, &goal) ||
        !walk_to(game, creature, goal, speed))
        hunt_walk(hunt, creature, speed);
    return vantage(game, creature, creature->at);
}

void hunt_chase(Hunt *hunt, Creature *creature)
{
    hunt_walk(hunt, creature, hunt_speed(hunt, creature));
    aim_close(hunt->game, creature);
}

static bool chair_beside(const Game *game, Panel panel, Direction first, Panel *chair)
{
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        *chair = panel_toward(panel, direction_turned(first, i));
        if (floor_terrain(&game->floor, *chair) == TERRAIN_CHAIR)
            return true;
    }
    return false;
}

bool hunt_chair_beside(const Game *game, const Creature *creature, Panel *chair)
{
    return chair_beside(game, creature->at, panel_bearing(creature->at, game->player.at), chair);
}

static bool is_beside_chair(const Game *game, const Creature *creature, Panel from)
{
    Panel chair;

    return chair_beside(game, from, creature->facing, &chair);
}

bool hunt_fetch_chair(Hunt *hunt, Creature *creature)
{
    Game *game = hunt->game;
    Panel goal;

    return find_vantage(game, creature, is_beside_chair, hunt_range(game, creature), &goal) &&
           walk_to(game, creature, goal, 1);
}

static bool line_is_clear(const Game *game, Panel from, Panel to, int range)
{
    int steps = panel_steps(from, to);

    if ((from.x != to.x && from.y != to.y) || steps == 0 || steps > range)
        return false;
    for (int i = 1; i <= steps; i++) {
        Panel panel = panel_along(from, panel_bearing(from, to), i);

        if (!terrain_is_walkable(floor_terrain(&game->floor, panel)))
            return false;
    }
    return true;
}

static bool find_line_of_fire(const Game *game, Panel from, int range, Direction *direction)
{
    Panel marks[] = {game->player.at, player_ahead(game)};

    for (int i = 0; i < COUNT_OF(marks); i++) {
        if (line_is_clear(game, from, marks[i], range)) {
            *direction = panel_bearing(from, marks[i]);
            return true;
        }
    }
    return false;
}

bool hunt_has_line(const Game *game, const Creature *creature, Panel from)
{
    Direction direction;

    return find_line_of_fire(game, from, hunt_range(game, creature), &direction);
}

bool hunt_aim_down_line(const Game *game, Creature *creature)
{
    int range = hunt_range(game, creature);

    if (!find_line_of_fire(game, creature->at, range, &creature->facing))
        return false;
    aim_line(game, creature, creature->at, creature->facing, range);
    return true;
}

void hunt_shoot(Game *game, Creature *creature)
{
    int clear = 0;

    while (clear < creature->aim_count &&
           line_is_clear(game, creature->at, creature->aim[clear], MAX_RANGE))
        clear++;
    creature->aim_count = clear;
    hunt_strike(game, creature);
}

void hunt_leap(Game *game, Creature *creature)
{
    hunt_strike(game, creature);
    if (creature->intent == INTENT_LEAP && creature_can_stand(game, creature->origin))
        hunt_move(game, creature, creature->origin);
}
