#include "verify/sweep.h"

#include "platform/thread.h"
#include "verify/share.h"

typedef struct {
    const Sweep *sweep;
    Mutex *lock; /* over the totals */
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

static void try_seed(void *shared, int number)
{
    Work *work = shared;
    const Sweep *sweep = work->sweep;
    TrialPlan plan = sweep->first;

    plan.seed += number;

    Trial trial = trial_run(sweep->content, plan);

    mutex_lock(work->lock);
    add_trial(&work->totals, &trial, plan.seed);
    if (sweep->progress)
        sweep->progress(work->totals.seeds, sweep->seeds);
    mutex_unlock(work->lock);
    trial_free(&trial);
}

Totals sweep_run(const Sweep *sweep)
{
    Work work = {.sweep = sweep, .lock = mutex_new()};

    share_out(sweep->seeds, sweep->jobs, try_seed, &work);
    mutex_free(work.lock);
    return work.totals;
}
