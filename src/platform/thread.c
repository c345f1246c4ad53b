#include "platform/thread.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/memory.h"

/* As much as a main thread has. Left alone, musl would give a sixty-fourth of it. */
enum { STACK_BYTES = 8 << 20 };

struct Thread {
    SDL_Thread *running;
    void (*work)(void *context);
    void *context;
};

int thread_core_count(void)
{
    return SDL_GetCPUCount();
}

static int run(void *started)
{
    const Thread *thread = started;

    thread->work(thread->context);
    return 0;
}

Thread *thread_start(void (*work)(void *context), void *context)
{
    Thread *thread = memory_new(1, sizeof *thread);

    *thread = (Thread){.work = work, .context = context};
    thread->running = SDL_CreateThreadWithStackSize(run, "fairhaunt", STACK_BYTES, thread);
    if (thread->running)
        return thread;
    free(thread);
    return NULL;
}

void thread_join(Thread *thread)
{
    if (thread)
        SDL_WaitThread(thread->running, NULL);
    free(thread);
}

Mutex *mutex_new(void)
{
    SDL_mutex *mutex = SDL_CreateMutex();

    if (!mutex)
        abort(); /* as for any other want of memory */
    return (Mutex *)mutex;
}

void mutex_free(Mutex *mutex)
{
    SDL_DestroyMutex((SDL_mutex *)mutex);
}

void mutex_lock(Mutex *mutex)
{
    SDL_LockMutex((SDL_mutex *)mutex);
}

void mutex_unlock(Mutex *mutex)
{
    SDL_UnlockMutex((SDL_mutex *)mutex);
}
