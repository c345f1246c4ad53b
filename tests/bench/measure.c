#include "bench/measure.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/memory.h"

static double read_clock(clockid_t clock)
{
    struct timespec now;

    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double wall_clock(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

double work_clock(void)
{
    return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}

void samples_add(Samples *samples, double value)
{
    samples->values = memory_resize(samples->values, (size_t)samples->count + 1, sizeof value);
    samples->values[samples->count++] = value;
}

static int compare_values(const void *first, const void *second)
{
    double a = *(const double *)first;
    double b = *(const double *)second;

    return (a > b) - (a < b);
}

double samples_take_percentile(Samples *samples, int percent)
{
    assert(samples->count > 0);
    qsort(samples->values, (size_t)samples->count, sizeof *samples->values, compare_values);
    double value = samples->values[(samples->count - 1) * percent / 100];

    free(samples->values);
    *samples = (Samples){0};
    return value;
}

double samples_take_median(Samples *samples)
{
    return samples_take_percentile(samples, 50);
}

static void print_row(const char *what, const char *target, const char *verdict,
                      const char *measured)
{
    printf("| %-48s | %-16s | %-7s | %s |\n", what, target, verdict, measured);
    fflush(stdout);
}

void table_begin(void)
{
    print_row("what", "must reach", "verdict", "measured");
    print_row("---", "---", "---", "---");
}

void table_row(const char *what, const char *target, bool met, const char *measured, ...)
{
    char text[160];
    va_list arguments;

    va_start(arguments, measured);
    vsnprintf(text, sizeof text, measured, arguments);
    va_end(arguments);
    print_row(what, target, met ? "met" : "missed", text);
}

void table_figure(const char *what, const char *measured)
{
    print_row(what, "", "", measured);
}

void table_row_not_run(const char *what, const char *target, const char *why)
{
    print_row(what, target, "not run", why);
}

void bench_fail(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    fputs("bench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(2);
}
