#include "game/stage.h"

#include "game/house/build.h"
#include "game/model/leg.h"
#include "game/model/light.h"
#include "game/model/relic.h"
#include "game/rules/lodger.h"
#include "game/rules/offer.h"
#include "game/rules/vitals.h"

void stage_enter_floor(Game *game, int number)
{
    bool flown = number > 1 && game->flight.status == FLIGHT_FINISHED;

    game->phase = PHASE_HOUSE;
    build_floor(game, number);
    leg_add_room(game, game->floor.areas);
    game_tell(game, (Event){EVENT_FLOOR_ENTERED, game->player.at, .amount = number});
    if (flown)
        offer_set_out(game, PURPOSE_START, build_counter(&game->floor, game->floor.areas), EAST);
    if (number > 1)
        player_gain_wax(game, int_max(0, game_house(game)->wax_on_arrival - game->player.wax));
    lodger_expect(game);
    light_update(game);
}

static void win(Game *game)
{
    game->phase = PHASE_WON;
    game_tell(game, (Event){EVENT_GAME_WON, .at = game->player.at});
}

static void tell_flight(Game *game, EventType type, int subject, int amount)
{
    Panel rocket = {ROCKET_X / FIXED_ONE, game->flight.rocket.y / FIXED_ONE};

    game_tell(game, (Event){type, rocket, .subject = subject, .amount = amount});
}

void stage_launch(Game *game, int stage, CourseMode mode)
{
    FlightPlan plan = {game->setup.seed, stage, mode, .guards = !game->setup.no_guards};

    game->phase = PHASE_ROCKET;
    game->has_flight = true;
    game->spare_fuse_lit = false;
    flight_begin(&game->flight, &game->content->flights, plan, NULL);
    tell_flight(game, EVENT_FLIGHT_BEGAN, 0, stage);
}

void stage_take_stairs(Game *game, Panel stairs)
{
    int stage = game->floor.number;

    game_tell(game, (Event){EVENT_STAIRS_TAKEN, .at = stairs});
    game_score(game, game_house(game)->floor_score);
    if (game->setup.mode == MODE_LEVEL) {
        win(game);
        return;
    }
    game->player.has_candle = true; /* whoever left it behind lights one at the rocket's fuse */
    stage_launch(game, stage, flight_usual_mode(&game->content->flights, stage));
}

static void land(Game *game)
{
    if (game->setup.mode != MODE_RUN || game->floor.number == FLOOR_COUNT) {
        win(game);
        return;
    }
    game->has_flight = game->flight.status == FLIGHT_CRASHED;
    stage_enter_floor(game, game->floor.number + 1);
}

static void score(Game *game, EventType type, int points)
{
    int before = game->score;

    game_score(game, points);
    tell_flight(game, type, 0, game->score - before);
}

static void pick_up(Game *game, PickupKind kind)
{
    const HouseRules *house = game_house(game);
    int times = int_max(1, relic_power(game, RELIC_SPARE_FUSE));
    int wax = house->pickup_wax * times;

    if (kind == PICKUP_WAX)
        tell_flight(game, EVENT_FLIGHT_PICKUP, ITEM_WAX, player_gain_wax(game, wax));
    else if (kind == PICKUP_HEART)
        tell_flight(game, EVENT_FLIGHT_PICKUP, ITEM_HEART, player_gain_hearts(game, times));
    else
        score(game, EVENT_FLIGHT_SCORED, house->pickup_score * times);
}

static void crash(Game *game)
{
    tell_flight(game, EVENT_FLIGHT_CRASHED, 0, 0);
    if (!relic_held(game, RELIC_SPARE_FUSE) || game->spare_fuse_lit ||
        game->setup.mode != MODE_RUN) {
        land(game);
        return;
    }
    game->spare_fuse_lit = true;
    flight_restart(&game->flight);
    tell_flight(game, EVENT_FLIGHT_BEGAN, 0, game->flight.stage);
}

void stage_fly(Game *game, Action action)
{
    static const Steer STEERS[ACTION_COUNT] = {
        [ACTION_UP] = STEER_UP, [ACTION_DOWN] = STEER_DOWN, [ACTION_COAST] = STEER_COAST};

    if (action == ACTION_SKIP) {
        tell_flight(game, EVENT_FLIGHT_SKIPPED, 0, 0);
        land(game);
        return;
    }

    FlightReport report = flight_tick(&game->flight, &game->content->flights, STEERS[action]);

    if (report.picked_up)
        pick_up(game, report.pickup);
    if (report.near_miss)
        score(game, EVENT_NEAR_MISS, game_house(game)->near_miss_score);
    if (report.crashed)
        crash(game);
    if (report.finished) {
        game_score(game, game_house(game)->stage_score);
        tell_flight(game, EVENT_FLIGHT_FINISHED, 0, 0);
        land(game);
    }
}
