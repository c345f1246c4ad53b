#include "verify/share.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "base/memory.h"

typedef struct {
    void (*job)(void *context, int number);
    void *context;
    int count;
    atomic_llong handed_out;
} Work;

static void *take_jobs(void *shared)
{
    Work *work = shared;

    for (long long number = work->handed_out++; number < work->count; number = work->handed_out++)
        work->job(work->context, (int)number);
    return NULL;
}

void share_out(int count, int threads, void (*job)(void *context, int number), void *context)
{
    Work work = {job, context, count, .handed_out = 0};
    pthread_t *others = memory_new((size_t)threads, sizeof *others);
    int started = 0;

    /* This thread is one of them, so the work is done even if no other can be started. */
    while (started + 1 < threads && started + 1 < count &&
           pthread_create(&others[started], NULL, take_jobs, &work) == 0)
        started++;
    take_jobs(&work);
    for (int i = 0; i < started; i++)
        pthread_join(others[i], NULL);
    free(others);
}
