#include "game/turn.h"

#include "game/creatures/behaviour.h"
#include "game/house/rearrange.h"
#include "game/model/creature.h"
#include "game/model/item.h"
#include "game/model/light.h"
#include "game/model/player.h"
#include "game/model/relic.h"
#include "game/rules/lodger.h"
#include "game/rules/spark.h"

static bool player_act(Game *game, Action action)
{
    if (action_is_step(action))
        return player_walk(game, action_direction(action));
    if (action_is_spark(action))
        return spark_throw(game, action_direction(action));
    return true;
}

bool turn_play(Game *game, Action action)
{
    if (!player_act(game, action))
        return false;
    game->turn++;
    if (game->phase == PHASE_HOUSE) {
        game->has_flight = false;
        items_collect(game);
        creatures_act(game);
        lodgers_act(game);
    }
    creatures_clear_beaten(game);
    return true;
}

static void burn_candle(Game *game)
{
    int snuffed_every = relic_power(game, RELIC_SNUFFER);

    if (snuffed_every == 0 || game->turn % snuffed_every != 0)
        player_lose_wax(game, 1);
}

void turn_settle(Game *game)
{
    if (game->phase != PHASE_HOUSE) {
        light_update(game);
        return;
    }
    if (game->turn >= game_house(game)->lodger_patience)
        lodger_wake(game);
    burn_candle(game);
    light_update(game);
    items_draw_by_magnet(game);
    creatures_notice(game);
    rearrange_due_areas(game);
}
