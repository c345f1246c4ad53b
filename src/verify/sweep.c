#include "verify/sweep.h"

#include <pthread.h>

#include "base/memory.h"

typedef struct {
    const Sweep *sweep;
    pthread_mutex_t lock; /* over all below */
    int handed_out;
    Totals totals;
} Work;

static void count_seed_if(bool happened, SeedCount *count, int seed)
{
    if (happened && (count->seeds++ == 0 || seed < count->first_seed))
        count->first_seed = seed;
}

static void add_trial(Totals *totals, const Trial *trial, int seed)
{
    totals->seeds++;
    totals->counts.turns += trial->counts.turns;
    totals->counts.floors += trial->counts.floors;
    totals->counts.stages += trial->counts.stages;
    totals->counts.chairs_refused += trial->counts.chairs_refused;
    totals->counts.regenerations += trial->counts.regenerations;
    for (Promise promise = 0; promise < PROMISE_COUNT; promise++)
        count_seed_if(trial->violations[promise].breach.cause, &totals->violations[promise], seed);
    count_seed_if(trial->dead_end, &totals->dead_ends, seed);
    count_seed_if(!trial->won, &totals->given_up, seed);
}

static void *try_seeds(void *shared)
{
    Work *work = shared;
    const Sweep *sweep = work->sweep;

    pthread_mutex_lock(&work->lock);
    while (work->handed_out < sweep->seeds) {
        TrialPlan plan = sweep->first;

        plan.seed += work->handed_out++;
        pthread_mutex_unlock(&work->lock);

        Trial trial = trial_run(sweep->content, plan);

        pthread_mutex_lock(&work->lock);
        add_trial(&work->totals, &trial, plan.seed);
        trial_free(&trial);
        if (sweep->progress)
            sweep->progress(work->totals.seeds, sweep->seeds);
    }
    pthread_mutex_unlock(&work->lock);
    return NULL;
}

Totals sweep_run(const Sweep *sweep)
{
    Work work = {.sweep = sweep, .lock = PTHREAD_MUTEX_INITIALIZER};
    int wanted = int_min(sweep->jobs, sweep->seeds);
    pthread_t *threads = memory_new((size_t)wanted, sizeof *threads);
    int started = 0;

    /* This thread is one of the jobs, so the work is done even if no other can be started. */
    while (started < wanted - 1 && pthread_create(&threads[started], NULL, try_seeds, &work) == 0)
        started++;
    try_seeds(&work);
    for (int i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
    free(threads);
    return work.totals;
}
