/* Clocks, samples, and the rows of the table. Every time is in seconds. */
#pragma once

#include <stdbool.h>

#include "base/error.h"

enum { MILLI = 1000, MICRO = 1000000 };

double wall_clock(void);

/* Processor time used by this process, which other work on the machine disturbs less. */
double work_clock(void);

/* Starts zeroed. */
typedef struct {
    double *values;
    int count;
} Samples;

void samples_add(Samples *samples, double value);

/* Each gives its answer and empties the samples, of which there must be some. */
double samples_take_percentile(Samples *samples, int percent);
double samples_take_median(Samples *samples);

void table_begin(void);
void table_row(const char *what, const char *target, bool met, const char *measured, ...)
    PRINTF_LIKE(4, 5);
void table_figure(const char *what, const char *measured); /* it has no target */
void table_row_not_run(const char *what, const char *target, const char *why);

/* A benchmark that cannot be trusted prints no figure: says why, and exits with 2. */
_Noreturn void bench_fail(const char *format, ...) PRINTF_LIKE(1, 2);
