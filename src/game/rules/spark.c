#include "game/rules/spark.h"

#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/player.h"
#include "game/model/stat.h"
#include "game/rules/hazard.h"
#include "game/rules/vitals.h"
#include "game/rules/wound.h"

static int spark_cost(const Game *game)
{
    return stat_scaled(game, STAT_SPARK_WAX_PERCENT, game_house(game)->spark_wax);
}

Panel spark_end(const Game *game, Direction direction)
{
    const HouseRules *house = game_house(game);
    int range = twist_holds(game, TWIST_CONJURES) ? house->conjuring_range : house->spark_range;
    Panel at = game->player.at;

    for (int i = 0; i < range && !creature_at(game, at); i++) {
        if (terrain_stops_light(floor_terrain(&game->floor, panel_toward(at, direction))))
            break;
        at = panel_toward(at, direction);
    }
    return at;
}

bool spark_strike(Game *game, Direction direction)
{
    if (player_in_the_dark(game) || game->player.wax < spark_cost(game))
        return game_excuse(game, EXCUSE_NO_WAX, game->player.at);
    game->player.facing = direction;
    player_lose_wax(game, spark_cost(game));
    return true;
}

bool spark_throw(Game *game, Direction direction)
{
    Panel from = game->player.at;
    Panel end = spark_end(game, direction);

    if (!spark_strike(game, direction))
        return false;
    game_tell(game, (Event){EVENT_SPARK_THROWN, end, .from = from});
    wound_panel(game, end,
                (Blow){HARM_SPARK, from, stat_of(game, STAT_SPARK_DAMAGE, 0),
                       game_house(game)->spark_stun});
    for (int i = 1; i <= panel_steps(from, end); i++)
        hazard_meet_spark(game, panel_along(from, direction, i));
    return true;
}
