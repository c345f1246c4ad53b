#include "game/turn.h"

#include "game/chairs/fall.h"
#include "game/chairs/standing.h"
#include "game/creatures/behaviour.h"
#include "game/creatures/pursuit.h"
#include "game/house/rearrange.h"
#include "game/model/comeback.h"
#include "game/model/creature.h"
#include "game/model/light.h"
#include "game/model/relic.h"
#include "game/model/stat.h"
#include "game/rules/lodger.h"
#include "game/rules/offer.h"
#include "game/rules/pickup.h"
#include "game/rules/spark.h"
#include "game/rules/vitals.h"
#include "game/step.h"

static bool player_act(Game *game, Action action)
{
    if (action_is_step(action))
        return step_take(game, action_direction(action));
    if (action_is_spark(action))
        return (twist_holds(game, TWIST_CONJURES) ? fall_conjure
                                                  : spark_throw)(game, action_direction(action));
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
        chairs_age(game);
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

/* Nobody walks to fetch wax or a key, and what a room's creatures guarded is set out. */
static void reward_a_clear_room(Game *game)
{
    Area *area = floor_area_to_change(&game->floor, game->player.at);

    if (game->setup.mode != MODE_RUN || !comeback_is_clear(game, area))
        return;
    pickup_all_loose(game, floor_area_box(&game->floor, area));
    if (!area->offered)
        offer_set_out(game, area->purpose, game->player.at,
                      direction_turned(game->player.facing, 1));
    area->offered = true;
}

void turn_settle(Game *game)
{
    if (game->phase != PHASE_HOUSE) {
        light_update(game);
        return;
    }
    reward_a_clear_room(game);
    burn_candle(game);
    lodger_count_down(game);
    light_update(game);
    pickup_by_magnet(game);
    creatures_notice(game);
    rearrange_due_areas(game);
    creatures_clear_beaten(game);
}
