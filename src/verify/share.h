/* Sharing numbered jobs out among threads. */
#pragma once

/* Calls `job` once for each number from 0 to count - 1, in no fixed order, and returns when all are
 * done. */
void share_out(int count, int threads, void (*job)(void *context, int number), void *context);
