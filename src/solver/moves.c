#include "solver/moves.h"

#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/player.h"
#include "game/model/stat.h"
#include "game/rules/spark.h"

static bool may_step(const Game *game, Direction way)
{
    Panel to = panel_toward(game->player.at, way);
    const Creature *creature = creature_at(game, to);

    if (!creature)
        return floor_terrain(&game->floor, to) != TERRAIN_WALL;
    return creature->stunned > 0 || creature_rules(game, creature)->disguised ||
           player_is_held(game);
}

static bool is_near_a_creature(const Game *game, Panel panel)
{
    for (int i = 0; i < game->creature_count; i++) {
        if (panel_span(game->creatures[i].at, panel) <= game_house(game)->burst_reach)
            return true;
    }
    return false;
}

static bool may_spark(const Game *game, Direction way)
{
    Panel end = spark_end(game, way);

    if (twist_holds(game, TWIST_CONJURES))
        return is_near_a_creature(game, end);
    return creature_at(game, end) || floor_hazard(&game->floor, end) == HAZARD_PAPER;
}

bool move_is_worth_trying(const Game *game, Action action)
{
    if (action == ACTION_WAIT)
        return true;
    return (action_is_step(action) ? may_step : may_spark)(game, action_direction(action));
}
