#include "verify/share.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "platform/thread.h"

typedef struct {
    void (*job)(void *context, int number);
    void *context;
    int count;
    atomic_llong handed_out;
} Work;

static void take_jobs(void *shared)
{
    Work *work = shared;

    for (long long number = work->handed_out++; number < work->count; number = work->handed_out++)
        work->job(work->context, (int)number);
}

void share_out(int count, int threads, void (*job)(void *context, int number), void *context)
{
    Work work = {job, context, count, .handed_out = 0};
    int other_count = int_max(0, int_min(threads, count) - 1);
    Thread **others = memory_new((size_t)other_count, sizeof(Thread *));

    /* This thread works too, so the work is done even if no other can be started. */
    for (int i = 0; i < other_count; i++)
        others[i] = thread_start(take_jobs, &work);
    take_jobs(&work);
    for (int i = 0; i < other_count; i++)
        thread_join(others[i]);
    free(others);
}
