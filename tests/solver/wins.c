/* wins SEEDS DIFFICULTY NIGHT: solves the seeds from 1, with the guests in turn, and plays each
 * answer from the start of a new game. Exits with 1 unless all are won unhurt. */
#include <stdio.h>

#include "base/memory.h"
#include "cli/options.h"
#include "platform/thread.h"
#include "support/answers.h"
#include "support/games.h"
#include "verify/share.h"

enum { MOST_SEEDS = 10000000 };

typedef struct {
    int seed, tried, turns;
    const char *fault; /* or NULL */
} Result;

typedef struct {
    const Content *content;
    Difficulty difficulty;
    int night;
    Result *results;
} Proof;

static const char *fault_of(const Proof *proof, Solver *solver, int seed, Game *game)
{
    if (solver_finish(solver) != SOLVER_FOUND)
        return "the search found no way";
    begin_numbered_run(game, proof->content, seed, proof->difficulty, proof->night);

    const char *fault = answer_fault(solver_answer(solver), game);

    return fault || game->phase == PHASE_WON ? fault : "the answer does not win";
}

static void prove(void *context, int number)
{
    const Proof *proof = context;
    Game *game = memory_new(1, sizeof *game);
    int seed = number + 1;

    begin_numbered_run(game, proof->content, seed, proof->difficulty, proof->night);

    Solver *solver = solver_seek_win(game, SOLVER_WIN_EFFORT);
    const char *fault = fault_of(proof, solver, seed, game);

    if (fault)
        fprintf(stderr, "fairhaunt solve --seed %d --guest %s --difficulty %s --night %d: %s\n",
                seed, GUEST_NAMES[game->setup.guest], DIFFICULTY_NAMES[proof->difficulty],
                proof->night, fault);
    proof->results[number] = (Result){seed, solver_progress(solver).tried, game->turn, fault};
    solver_free(solver);
    free(game);
}

static int by_effort(const void *a, const void *b)
{
    return ((const Result *)a)->tried - ((const Result *)b)->tried;
}

/* Returns whether all were won. */
static bool report(const Proof *proof, int seeds)
{
    const Result *results = proof->results;
    long long turns = 0;
    int won = 0;

    qsort(proof->results, (size_t)seeds, sizeof *results, by_effort);
    for (int i = 0; i < seeds; i++) {
        won += !results[i].fault;
        turns += results[i].turns;
    }
    printf("%s, night %d: %d of %d seeds won unhurt, in %lld turns on average\n",
           DIFFICULTY_NAMES[proof->difficulty], proof->night, won, seeds, turns / int_max(won, 1));
    printf("  actions tried: %d at the median, %d at the 99th percentile, %d at most (seed %d)\n",
           results[seeds / 2].tried, results[seeds * 99 / 100].tried, results[seeds - 1].tried,
           results[seeds - 1].seed);
    return won == seeds;
}

int main(int argc, char **argv)
{
    int difficulty = argc == 4 ? kind_named(DIFFICULTY_NAMES, argv[2]) : -1;
    int seeds;
    int night;

    if (difficulty < 0 || !options_number(argv[1], 1, MOST_SEEDS, &seeds) ||
        !options_number(argv[3], 0, LAST_NIGHT, &night))
        return (int)refuse("usage: wins SEEDS DIFFICULTY NIGHT");

    Proof proof = {test_content(), difficulty, night, memory_new((size_t)seeds, sizeof(Result))};

    share_out(seeds, thread_core_count(), prove, &proof);

    bool all_won = report(&proof, seeds);

    free(proof.results);
    return all_won ? STATUS_YES : STATUS_NO;
}
