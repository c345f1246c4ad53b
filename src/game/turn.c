#include "game/turn.h"

#include "game/creatures/behaviour.h"
#include "game/creatures/pursuit.h"
#include "game/house/rearrange.h"
#include "game/model/creature.h"
#include "game/model/light.h"
#include "game/model/relic.h"
#include "game/rules/lodger.h"
#include "game/rules/pickup.h"
#include "game/rules/spark.h"
#include "game/rules/vitals.h"
#include "game/step.h"

static bool player_act(Game *game, Action action)
{
    if (action_is_step(action))
        return step_take(game, action_direction(action));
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
        pickup_underfoot(game);
        creatures_act(game);
        pursuit_play(game);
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
    pickup_by_magnet(game);
    creatures_notice(game);
    rearrange_due_areas(game);
}
