#include "base/memory.h"
#include "bench/measure.h"
#include "bench/rows.h"
#include "support/answers.h"

/* Adds the time since it was asked, and frees it. Returns whether it found a way. */
static bool time_to_finish(Solver *solver, double asked, Samples *times)
{
    bool found = solver_finish(solver) == SOLVER_FOUND;

    solver_free(solver);
    samples_add(times, work_clock() - asked);
    return found;
}

static void solve_rows(Game *game, const Content *content)
{
    enum { SEEDS = 301 };
    Samples times = {0};
    Samples copies = {0};

    for (int seed = 1; seed <= SEEDS; seed++) {
        double asked = work_clock();

        begin_numbered_run(game, content, seed, DIFFICULTY_NORMAL, 0);
        if (!time_to_finish(solver_seek_win(game, SOLVER_WIN_EFFORT), asked, &times))
            bench_fail("seed %d was not solved", seed);
        samples_add(&copies, times.values[times.count - 1]);
    }

    double median = samples_take_median(&times);
    double slow = samples_take_percentile(&copies, 99);

    table_row("solve, a seed on normal", "0.1 s", median <= 0.1, "%.3f s, over %d seeds", median,
              SEEDS);
    table_row("the same, at the 99th percentile", "1 s", slow <= 1, "%.3f s", slow);
}

/* The careful bot's deaths are the hard ones, as it takes no hit that one step avoids. */
static void way_out_row(Game *game, const Content *content)
{
    enum { DEATHS = 51 };
    Diary *diary = memory_new(1, sizeof *diary);
    Samples times = {0};
    int found = 0;

    for (int seed = 1; times.count < DEATHS; seed++) {
        begin_numbered_run(game, content, seed, DIFFICULTY_NORMAL, 0);
        if (!diary_of_a_death(diary, game, TEMPER_CAREFUL))
            continue;

        double asked = work_clock();

        found += time_to_finish(solver_seek_way_out(diary_past(diary), SOLVER_WAY_OUT_EFFORT),
                                asked, &times);
    }
    free(diary);

    double median = samples_take_median(&times);

    table_row("the way out after a death", "0.1 s", median <= 0.1,
              "%.3f s; found for %d of the careful bot's %d", median, found, DEATHS);
}

void solver_rows(const Content *content)
{
    Game *game = memory_new(1, sizeof *game);

    solve_rows(game, content);
    way_out_row(game, content);
    free(game);
}
