/* Threads, and a lock for what they share. */
#pragma once

typedef struct Thread Thread;
typedef struct Mutex Mutex;

/* How many threads can really run at once: at least 1. */
int thread_core_count(void);

/* NULL if the system has no thread to give, and then the caller does the work itself. */
Thread *thread_start(void (*work)(void *context), void *context);

/* Waits for the work to end, and frees the thread, which may be NULL. */
void thread_join(Thread *thread);

Mutex *mutex_new(void);
void mutex_free(Mutex *mutex);
void mutex_lock(Mutex *mutex);
void mutex_unlock(Mutex *mutex);
