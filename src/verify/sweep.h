/* Trials of many seeds, on many threads.
 *
 * Each seed is tried on its own, and the totals are sums and minimums, so they are the same however
 * the seeds are shared out. */
#pragma once

#include "verify/trial.h"

typedef struct {
    int seeds;      /* how many of them did this */
    int first_seed; /* the lowest, if there is one */
} SeedCount;

typedef struct {
    int seeds;
    TrialCounts counts;
    SeedCount violations[PROMISE_COUNT];
    SeedCount dead_ends, given_up;
} Totals;

typedef struct {
    const Content *content;
    TrialPlan first;
    int seeds; /* from the first one's on */
    int jobs;  /* threads, at least 1 */
    /* Called after each seed, by one thread at a time; or NULL. */
    void (*progress)(int done, int seeds);
} Sweep;

Totals sweep_run(const Sweep *sweep);
