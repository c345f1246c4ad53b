#include "game/creatures/pursuit.h"

#include "game/chairs/standing.h"
#include "game/creatures/hunt.h"
#include "game/model/chair.h"
#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/player.h"
#include "game/model/stat.h"
#include "game/rules/lodger.h"
#include "game/rules/vitals.h"

enum {
    STRIDE = 100,     /* the pace of one step a turn */
    WARNING_STEPS = 6 /* its reach is marked from this near */
};

/* The next panel of the shortest way; of equals, one with no chair or creature on it. */
static Panel next_on_the_way(const Game *game, const Flood *flood, Panel from)
{
    Descents down = flood_descents(flood, from, panel_bearing(from, game->player.at));
    Panel next = from;

    for (int i = 0; i < down.count; i++) {
        next = panel_toward(from, down.ways[i]);
        if (floor_terrain(&game->floor, next) != TERRAIN_CHAIR && !creature_at(game, next))
            break;
    }
    return next;
}

/* It shoulders other creatures aside, so that none is a shield, and loses turns in the
 * wreck of any chair in its way. Returns whether it may walk on. */
static bool take_step(Game *game, Creature *lodger, const Flood *flood)
{
    Panel next = next_on_the_way(game, flood, lodger->at);

    if (panel_equal(next, lodger->at))
        return false;
    lodger->facing = panel_bearing(lodger->at, next);
    if (floor_terrain(&game->floor, next) == TERRAIN_CHAIR) {
        int turns = game_house(game)->lodger_chair_turns +
                    chair_rules(game, chair_at(game, next).kind)->holds;

        chair_shatter(game, next);
        lodger->stunned = stat_of(game, STAT_LODGER_CHAIR_TURNS, turns - lodger_fury(game));
    }
    if (panel_equal(next, game->player.at))
        return false;

    Creature *other = creature_at(game, next);

    if (other) {
        creature_push_aside(game, other, lodger->at);
        other->aim_count = 0;
    }
    creature_shift(game, lodger, next);
    return lodger->stunned == 0;
}

static int pace(const Game *game, int steps_behind)
{
    const HouseRules *house = game_house(game);
    int pace = game_difficulty(game)->lodger_pace + lodger_fury(game) * house->last_fight_pace;

    /* It lets a boss have its turn. */
    if (creature_boss_holds(game, game->player.at))
        pace /= 2;
    else if (steps_behind > house->lodger_hurry_from)
        pace = int_max(pace, house->lodger_hurry_pace);
    pace = int_min(stat_scaled(game, STAT_LODGER_PACE_PERCENT, pace), MAX_PACE);
    /* Nothing slows it in the dark, or a player could dodge it there for ever. */
    return player_in_the_dark(game) ? int_max(pace, house->lodger_dark_pace) : pace;
}

static void mark_reach(const Game *game, Creature *lodger)
{
    int reach = int_max(game_in_last_fight(game) ? 2 : 1, lodger->progress / STRIDE);
    Flood flood =
        flood_begin(&game->floor, &WAYS_WALKING, box_around(lodger->at, reach), lodger->at);
    Panel panel;

    for (int n = 1; lodger->aim_count < MAX_AIM && flood_nth(&flood, n, &panel) &&
                    flood_steps(&flood, panel) <= reach;
         n++)
        lodger->aim[lodger->aim_count++] = panel;
    flood_end(&flood);
}

/* In the last fight it reaches along its row and column on a count, further each time. */
static void mark_lunge(const Game *game, Creature *lodger)
{
    const CreatureRules *rules = creature_rules(game, lodger);

    if (!game_in_last_fight(game) || --lodger->timer > 0)
        return;
    lodger->timer = rules->period;
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++)
        aim_line(game, lodger, lodger->at, side, rules->range + lodger_fury(game));
    aim_leave_a_way(game, lodger);
}

static void pursue(Game *game, Creature *lodger)
{
    Flood flood = flood_begin(&game->floor, &WAYS_SMASHING, game->floor.bounds, game->player.at);

    if (flood_steps(&flood, lodger->at) < FLOOD_FAR) {
        while (lodger->progress >= STRIDE && take_step(game, lodger, &flood))
            lodger->progress -= STRIDE;
    }

    int behind = flood_steps(&flood, lodger->at);

    flood_end(&flood);
    lodger->progress = lodger->progress % STRIDE + pace(game, behind);
    if (behind <= WARNING_STEPS && lodger->stunned == 0) {
        mark_reach(game, lodger);
        mark_lunge(game, lodger);
    }
}

static void act(Game *game, Creature *lodger)
{
    bool in_reach = creature_aims_at(lodger, game->player.at);

    hunt_strike_others(game, lodger);
    lodger->intent = INTENT_REACH;
    lodger->aim_count = 0;
    lodger->spark_proof = int_max(0, lodger->spark_proof - 1);
    lodger->guard = int_max(0, lodger->guard - 1);
    if (in_reach) {
        creature_tell(game, lodger, EVENT_CREATURE_STRUCK);
        player_hurt(game, lodger);
        lodger_dissolve(game, lodger);
        return;
    }
    if (lodger->stunned > 0) {
        lodger->stunned--;
        lodger->progress %= STRIDE;
    }
    if (lodger->stunned == 0)
        pursue(game, lodger);
}

void pursuit_play(Game *game)
{
    for (int i = 0; i < game->creature_count && game->phase == PHASE_HOUSE; i++) {
        if (creature_is_lodger(&game->creatures[i]))
            act(game, &game->creatures[i]);
    }
}
