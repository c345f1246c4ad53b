#include <limits.h>

#include "base/memory.h"
#include "cli/commands.h"
#include "cli/mod.h"
#include "cli/sim_start.h"
#include "platform/process.h"
#include "solver/solver.h"

enum { SLICE_ACTIONS = 10000 };

static SolverStatus work(Solver *solver)
{
    bool watched = process_has_terminal(stderr);
    SolverStatus status;

    while ((status = solver_work(solver, SLICE_ACTIONS)) == SOLVER_SEARCHING) {
        SolverProgress progress = solver_progress(solver);

        if (watched)
            fprintf(stderr, "\rfloor %d, %d actions tried", progress.floor, progress.tried);
    }
    if (watched)
        fputs("\r\033[K", stderr);
    return status;
}

static Status solve(const Game *game, int effort)
{
    Solver *solver = solver_seek_win(game, effort);
    bool found = work(solver) == SOLVER_FOUND;
    SolverAnswer answer = solver_answer(solver);

    for (int i = 0; i < answer.count; i++)
        puts(ACTION_NAMES[answer.actions[i]]);
    if (!found)
        warn("the search found no way to win unhurt, in %d actions tried",
             solver_progress(solver).tried);
    solver_free(solver);
    return found ? STATUS_YES : STATUS_NO;
}

Status command_solve(int argc, char **argv)
{
    SimFlags flags = {
        .difficulty = NOT_GIVEN, .guest = NOT_GIVEN, .night = NOT_GIVEN, .stage = NOT_GIVEN};
    int step = NOT_GIVEN;
    int effort = SOLVER_WIN_EFFORT;
    const Option options[] = {
        {"seed", "S", "a number or any word (default 1)", .text = &flags.seed},
        difficulty_option(&flags.difficulty),
        guest_option(&flags.guest),
        night_option(&flags.night),
        {"level", "FILE", "win one level file", .text = &flags.level},
        {"run", "RUN", "win from the last state of this run file", .text = &flags.run},
        {"step", "N", "with --run: from the state after N actions", .number = &step,
         .high = INT_MAX},
        {"effort", "N", "give up after trying N actions (default ten million)", .number = &effort,
         .low = 1, .high = INT_MAX},
        mod_option(&flags.mod),
    };
    const Usage usage = {"fairhaunt solve",
                         "Prints actions, one a line, that win without the player being hurt. To "
                         "check them:\n\n"
                         "  fairhaunt solve --seed S | fairhaunt sim --seed S\n\n"
                         "The search sees the future, as a player does not. Exits with 1 if it "
                         "finds no way.",
                         .options = options, .option_count = COUNT_OF(options)};
    Status status;
    Error error;

    if (!options_read(&usage, argc, argv, &status))
        return status;
    if (step != NOT_GIVEN && !flags.run)
        return refuse("--step needs --run");

    Content *content = mod_load(flags.mod, &error);
    Game *game = memory_new(1, sizeof *game);

    if (content && sim_start_unrecorded(&flags, step, content, game, &error))
        status = solve(game, effort);
    else
        status = refuse("%s", error.message);
    free(game);
    content_free(content);
    return status;
}
