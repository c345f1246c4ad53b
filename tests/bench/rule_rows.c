#include <stdio.h>

#include "base/memory.h"
#include "bench/measure.h"
#include "bench/rows.h"
#include "bench/runs.h"
#include "bot/bot.h"
#include "game/house/build.h"
#include "verify/trial.h"

static void floor_row(Game *game, const Content *content)
{
    enum { SEEDS = 301 };
    Samples times = {0};
    Content *roomy = memory_new(1, sizeof *roomy);

    *roomy = *content;
    roomy->floors[FLOOR_COUNT - 1].rooms = 20;
    for (int seed = 1; seed <= SEEDS; seed++) {
        bench_begin_run(game, roomy, seed);

        double began = work_clock();

        build_floor(game, FLOOR_COUNT);
        samples_add(&times, work_clock() - began);
        if (game->floor.area_count != 20)
            bench_fail("the last floor has %d rooms", game->floor.area_count);
    }
    free(roomy);

    double time = samples_take_median(&times) * MILLI;

    table_row("a 20-room floor, map and every area", "0.3 ms", time <= 0.3, "%.3f ms", time);
}

static double microseconds_a_room(int rooms)
{
    enum { MAPS = 201 };
    RoomMapRules rules = room_map_rules(rooms);
    Samples times = {0};

    for (int i = 0; i < MAPS; i++) {
        Random random = random_stream("bench", "room map", i);
        double began = work_clock();
        RoomMap map = room_map_make(&rules, random, NULL);

        samples_add(&times, work_clock() - began);
        room_map_free(&map);
    }
    return samples_take_median(&times) / rooms * MICRO;
}

static void room_map_row(void)
{
    double few = microseconds_a_room(250);
    double many = microseconds_a_room(2500);

    double time = many * 2500 / MILLI;

    table_row("a map of 2,500 rooms, in linear time", "16 ms", time <= 16 && many < 2 * few,
              "%.2f ms, and %.2f times as long a room as at 250", time, many / few);
}

static void turn_row(Game *game, const Content *content)
{
    enum { SEEDS = 5, MOST_TURNS = 20000 };
    Bot *bot = bot_new();
    Samples times = {0};

    for (int seed = 1; seed <= SEEDS; seed++) {
        bench_begin_run(game, content, seed);
        for (int i = 0; i < MOST_TURNS && game->phase == PHASE_HOUSE; i++) {
            Action action = bot_choose(bot, game);
            /* Reading the processor's clock is a system call, which would be a part of this. */
            double began = wall_clock();

            game_act(game, action);
            samples_add(&times, wall_clock() - began);
            if (game->phase == PHASE_ROCKET)
                game_act(game, ACTION_SKIP);
        }
    }
    bot_free(bot);

    int turns = times.count;
    double time = samples_take_median(&times) * MICRO;

    table_row("one turn of the rules", "50 us", time <= 50, "%.1f us, over %d turns", time, turns);
}

static void stage_row(Flight *flight, const FlightTable *table)
{
    enum { SEEDS = 21 };
    double slowest = 0;
    int slowest_stage = 0;

    for (int stage = 1; stage <= FLIGHT_STAGES; stage++) {
        Samples times = {0};

        for (int i = 1; i <= SEEDS; i++) {
            char seed[16];
            FlightPlan plan = {seed, stage, flight_usual_mode(table, stage), .guards = true};

            snprintf(seed, sizeof seed, "%d", i);

            double began = work_clock();

            flight_begin(flight, table, plan, NULL);
            samples_add(&times, work_clock() - began);
        }

        double time = samples_take_median(&times) * MILLI;

        if (time > slowest) {
            slowest = time;
            slowest_stage = stage;
        }
    }
    table_row("building a rocket stage", "16 ms", slowest <= 16, "%.2f ms, for the slowest (%d)",
              slowest, slowest_stage);
}

static void verify_row(const Content *content)
{
    enum { SEEDS = 21 };
    Samples times = {0};
    int64_t turns = 0;

    for (int seed = 1; seed <= SEEDS; seed++) {
        double began = work_clock();
        Trial trial = trial_run(content, (TrialPlan){.seed = seed});

        samples_add(&times, work_clock() - began);
        if (!trial.won)
            bench_fail("seed %d was not a whole run", seed);
        turns += trial.counts.turns;
        trial_free(&trial);
    }

    double rate = 1 / samples_take_median(&times);

    table_row("verify, on one core", "2 runs a second", rate >= 2,
              "%.1f runs a second, of %d turns on average", rate, (int)(turns / SEEDS));
}

void rule_rows(const Content *content)
{
    Game *game = memory_new(1, sizeof *game);

    floor_row(game, content);
    room_map_row();
    turn_row(game, content);
    stage_row(&game->flight, &content->flights);
    verify_row(content);
    free(game);
}
