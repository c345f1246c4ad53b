#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "bench/measure.h"
#include "bench/rows.h"
#include "bench/runs.h"
#include "bot/bot.h"
#include "files/levels/level_file.h"
#include "files/runs/run_reader.h"
#include "ui/play/record.h"

#define RUN_FILE BUILD_FOLDER "/bench.jsonl"
#define LEVEL_FILE BUILD_FOLDER "/bench.txt"

enum { MOST_TURNS = 5000, ROUNDS = 5, MEBIBYTE = 1024 * 1024 };

/* The bot plays for so many turns. If it is to linger it steps at random once it has come to the
 * last floor, and never into the stairs, so that a run of any length can be had. */
static void record(Game *game, const Content *content, int seed, int turns, bool linger)
{
    Random random = random_stream("bench", "lingering", 0);
    Bot *bot = bot_new();
    Error error;

    unlink(RUN_FILE);
    bench_begin_run(game, content, seed);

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

static long long size_of_run(void)
{
    struct stat file;

    if (stat(RUN_FILE, &file) != 0)
        bench_fail("%s: %s", RUN_FILE, strerror(errno));
    return file.st_size;
}

/* Cuts the file just short of its last whole state, where Continue has the most to read. */
static void cut_before_last_state(void)
{
    RunReader reader;
    Error error;

    if (!run_reader_open(&reader, RUN_FILE, &error))
        bench_fail("%s", error.message);
    run_reader_skip_to_last_state(&reader);
    if (truncate(RUN_FILE, reader.place.offset) != 0)
        bench_fail("%s: %s", RUN_FILE, strerror(errno));
    run_reader_close(&reader);
}

/* All that Continue does before its first frame. */
static double milliseconds_to_continue(Game *game, const Content *content)
{
    Samples times = {0};
    Profile *profile = memory_new(1, sizeof *profile);
    Record record;
    Error error;

    for (int round = 0; round < ROUNDS; round++) {
        double began = work_clock();

        if (!record_resume(&record, profile, RUN_FILE, content, game, &error))
            bench_fail("%s", error.message);
        samples_add(&times, work_clock() - began);
        record_close(&record);
    }
    free(profile);
    return samples_take_median(&times) * MILLI;
}

static void continue_row(const char *what, Game *game, const Content *content)
{
    int turn = game->turn;
    double time = milliseconds_to_continue(game, content);

    if (game->turn != turn)
        bench_fail("turn %d was loaded as turn %d", turn, game->turn);
    cut_before_last_state();

    double worst = fmax(time, milliseconds_to_continue(game, content));

    table_row(what, "50 ms", worst < 50, "%.0f ms, and %.0f ms at the furthest from a whole state",
              time, worst);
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

static double milliseconds_to_open(const Content *content)
{
    Error error;
    double began = work_clock();
    Replay *replay = replay_open(RUN_FILE, content, &error);
    double time = work_clock() - began;

    if (!replay)
        bench_fail("%s", error.message);
    replay_close(replay);
    return time * MILLI;
}

static void whole_run_rows(Game *game, const Content *content)
{
    Samples times = {0};
    Samples sizes = {0};
    Samples turns = {0};

    for (int seed = 1; seed <= ROUNDS; seed++) {
        record(game, content, seed, MOST_TURNS, false);
        samples_add(&times, milliseconds_to_open(content));
        samples_add(&sizes, (double)size_of_run() / MEBIBYTE);
        samples_add(&turns, game->turn);
    }

    double time = samples_take_median(&times);
    double size = samples_take_median(&sizes);

    table_row("opening the replay of a whole run", "200 ms", time < 200, "%.0f ms", time);
    table_row("the file of a whole run", "1 MiB", size < 1, "%.2f MiB: %.0f turns and five flights",
              size, samples_take_median(&turns));
}

/* An open hall with a pillar here and there, whose shadows make the most of what a step reveals. */
static void begin_wide_level(Game *game, const Content *content, Random *random)
{
    enum { SIDE = MAX_LEVEL_SIDE, PILLAR_PERCENT = 4 };
    FILE *file = fopen(LEVEL_FILE, "w");
    Setup setup = {"1", MODE_LEVEL, DIFFICULTY_NORMAL, .invulnerable = true};
    Error error;

    if (!file)
        bench_fail("%s: %s", LEVEL_FILE, strerror(errno));
    for (int i = 0; i < SIDE * SIDE; i++) {
        int ground = random_chance(random, PILLAR_PERCENT) ? '#' : '.';

        fputc(i == 0 ? '>' : i == SIDE * SIDE / 2 + SIDE / 2 ? '@' : ground, file);
        if (i % SIDE == SIDE - 1)
            fputc('\n', file);
    }
    fclose(file);
    if (!level_play_file(LEVEL_FILE, content, &setup, game, &(Heading){0}, NULL, &error))
        bench_fail("%s", error.message);
    unlink(LEVEL_FILE);
}

/* The longest line that has a patch, and no area's `rows` in it. */
static int longest_line_without_terrain(void)
{
    RunReader reader;
    Error error;
    int longest = 0;

    if (!run_reader_open(&reader, RUN_FILE, &error))
        bench_fail("%s", error.message);
    for (const char *line; (line = run_reader_skim(&reader));) {
        if (!strstr(line, "\"rows\""))
            longest = int_max(longest, (int)strlen(line) + 1);
    }
    run_reader_close(&reader);
    return longest;
}

static void wide_level_row(Game *game, const Content *content)
{
    enum { TURNS = 300, TURN_PERCENT = 20 };
    Random random = random_stream("bench", "hall", 0);
    Direction heading = EAST;
    Error error;

    unlink(RUN_FILE);
    begin_wide_level(game, content, &random);

    Recorder *recorder = recorder_begin(RUN_FILE, game, (RunMarks){0}, &error);
    bool written = recorder;

    while (written && game->turn < TURNS) {
        if (random_chance(&random, TURN_PERCENT))
            heading = (Direction)random_below(&random, DIRECTION_COUNT);
        game_act(game, action_step(heading));
        written = recorder_record(recorder, action_step(heading), game, &error);
    }
    if (!written || !recorder_close(recorder, &error))
        bench_fail("%s", error.message);

    int longest = longest_line_without_terrain();

    table_row("a turn that changes no terrain, at 256 x 256", "2 KB", longest <= 2000,
              "%d bytes, the longest in %d turns", longest, TURNS);
}

void file_rows(const Content *content)
{
    Game *game = memory_new(1, sizeof *game);

    record(game, content, 1, 50000, true);
    continue_row("Continue, at 50,000 turns", game, content);
    record(game, content, 1, 5000, true);
    continue_row("Continue, at 5,000 turns", game, content);
    record(game, content, 1, 5000, true);
    seek_row(game, content);
    whole_run_rows(game, content);
    wide_level_row(game, content);
    unlink(RUN_FILE);
    free(game);
}
