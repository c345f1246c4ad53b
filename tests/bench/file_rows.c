#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "bench/measure.h"
#include "bench/rows.h"
#include "bench/runs.h"
#include "bot/bot.h"
#include "files/runs/recorder.h"
#include "files/runs/replay.h"

#define RUN_FILE BUILD_FOLDER "/bench.jsonl"

enum { MOST_TURNS = 100000, MEBIBYTE = 1024 * 1024 };

/* The bot plays for so many turns. If it is to linger it steps at random once it has come to the
 * last floor, and never into the stairs, so that a run of any length can be had. */
static void record(Game *game, const Content *content, int turns, bool linger)
{
    Random random = random_stream("bench", "lingering", 0);
    Bot *bot = bot_new();
    Error error;

    unlink(RUN_FILE);
    bench_begin_run(game, content, 1);

    Recorder *recorder = recorder_begin(RUN_FILE, game, (RunMarks){0}, &error);
    bool written = recorder;

    while (written && game->turn < turns && game->phase != PHASE_WON) {
        Action action = action_step((Direction)random_below(&random, DIRECTION_COUNT));

        if (linger && game->phase == PHASE_ROCKET)
            action = ACTION_SKIP;
        else if (!linger || game->floor.number < FLOOR_COUNT)
            action = bot_choose(bot, game);
        else if (panel_equal(panel_toward(game->player.at, action_direction(action)),
                             game->floor.stairs))
            continue;
        game_act(game, action);
        written = recorder_record(recorder, action, game, &error);
    }
    if (!written || !recorder_close(recorder, &error))
        bench_fail("%s", error.message);
    bot_free(bot);
}

/* As Continue does. The game must be as it was recorded, and is checked to come back so. */
static double milliseconds_to_load(Game *game, const Content *content)
{
    enum { ROUNDS = 3 };
    int turn = game->turn;
    Samples times = {0};
    Error error;

    for (int round = 0; round < ROUNDS; round++) {
        double began = work_clock();
        Recorder *recorder = recorder_resume(RUN_FILE, content, game, &error);

        samples_add(&times, work_clock() - began);
        if (!recorder || !recorder_close(recorder, &error))
            bench_fail("%s", error.message);
        if (game->turn != turn)
            bench_fail("turn %d was loaded as turn %d", turn, game->turn);
    }
    return samples_take_median(&times) * MILLI;
}

static void seek_row(Game *game, const Content *content)
{
    enum { SEEKS = 201 };
    Random random = random_stream("bench", "seeks", 0);
    Samples times = {0};
    Error error;
    Replay *replay = replay_open(RUN_FILE, content, &error);

    if (!replay)
        bench_fail("%s", error.message);
    for (int i = 0; i < SEEKS; i++) {
        int step = random_between(&random, 0, replay_length(replay));
        double began = work_clock();

        if (!replay_seek(replay, step, game, &error))
            bench_fail("%s", error.message);
        samples_add(&times, work_clock() - began);
    }
    replay_close(replay);

    double time = samples_take_percentile(&times, 100) * MILLI;

    table_row("seeking anywhere in a 5,000-turn run", "100 ms", time < 100,
              "%.1f ms, the slowest of %d", time, SEEKS);
}

static void size_row(Game *game, const Content *content)
{
    struct stat file;

    record(game, content, MOST_TURNS, false);
    if (stat(RUN_FILE, &file) != 0)
        bench_fail("%s: %s", RUN_FILE, strerror(errno));

    double size = (double)file.st_size / MEBIBYTE;

    table_row("the file of a whole run", "5 MiB", size < 5, "%.2f MiB: %d turns and five flights",
              size, game->turn);
}

void file_rows(const Content *content)
{
    Game *game = memory_new(1, sizeof *game);

    record(game, content, 5000, true);

    double few = milliseconds_to_load(game, content);

    seek_row(game, content);
    record(game, content, 50000, true);

    double many = milliseconds_to_load(game, content);

    table_row("loading, time a turn from 5,000 to 50,000 turns", "under 2 times", many < 20 * few,
              "%.2f times: %.0f ms in all, then %.0f ms", many / few / 10, few, many);
    size_row(game, content);
    unlink(RUN_FILE);
    free(game);
}
