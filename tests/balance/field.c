#include "balance/field.h"

#include <unistd.h>

#include "base/memory.h"
#include "verify/share.h"

typedef struct {
    Contestant contestant;
    Playthrough *runs;
    IdleResult *idles;
} Jobs;

static int cores(void)
{
    return int_max(1, (int)sysconf(_SC_NPROCESSORS_ONLN));
}

static void play_one(void *context, int number)
{
    Jobs *jobs = context;

    jobs->runs[number] = playthrough_play(&jobs->contestant, number + 1);
}

static void add_run(Field *field, const Playthrough *run, int seed)
{
    int sum[sizeof(Counts) / sizeof(int)];
    int more[COUNT_OF(sum)];

    memcpy(sum, &field->sum, sizeof sum);
    memcpy(more, &run->counts, sizeof more);
    for (int i = 0; i < COUNT_OF(sum); i++)
        sum[i] += more[i];
    memcpy(&field->sum, sum, sizeof sum);
    for (int i = 0; i < run->floor; i++)
        field->reached[i]++;
    if (run->won)
        field->won++;
    else if (!run->stuck && run->in_last_fight)
        field->last_fight_deaths++;
    else if (!run->stuck)
        field->deaths[run->floor - 1]++;
    else if (field->stuck++ == 0)
        field->first_stuck = seed;
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* Of the int at this offset in each winning run. */
static int median_of(const Playthrough *runs, int count, size_t offset)
{
    int *values = memory_new((size_t)count, sizeof *values);
    int won = 0;

    for (int i = 0; i < count; i++) {
        if (runs[i].won)
            memcpy(&values[won++], (const char *)&runs[i] + offset, sizeof *values);
    }
    qsort(values, (size_t)won, sizeof *values, compare_ints);

    int median = values[won / 2];

    free(values);
    return median;
}

static double kinds_shared(const Playthrough *runs, int count)
{
    const Playthrough *before = NULL;
    int met = 0;
    int shared = 0;

    for (const Playthrough *run = runs; run < runs + count; run++) {
        for (CreatureKind kind = 0; run->won && before && kind < CREATURE_KIND_COUNT; kind++) {
            met += run->counts.met[kind];
            shared += run->counts.met[kind] && before->counts.met[kind];
        }
        before = run->won ? run : before;
    }
    return met > 0 ? (double)shared / met : 0;
}

Field field_play(Contestant contestant, int seeds)
{
    Jobs jobs = {contestant, .runs = memory_new((size_t)seeds, sizeof(Playthrough))};
    Field field = {.runs = seeds};

    share_out(seeds, cores(), play_one, &jobs);
    for (int i = 0; i < seeds; i++)
        add_run(&field, &jobs.runs[i], i + 1);
    field.median_turns = median_of(jobs.runs, seeds, offsetof(Playthrough, counts.turns));
    field.median_lull = median_of(jobs.runs, seeds, offsetof(Playthrough, longest_lull));
    field.median_choices = median_of(jobs.runs, seeds, offsetof(Playthrough, counts.choices));
    field.median_purchases = median_of(jobs.runs, seeds, offsetof(Playthrough, counts.purchases));
    field.median_last_fight =
        median_of(jobs.runs, seeds, offsetof(Playthrough, counts.last_fight_turns));
    field.kinds_shared = kinds_shared(jobs.runs, seeds);
    free(jobs.runs);
    return field;
}

static void idle_one(void *context, int number)
{
    Jobs *jobs = context;

    jobs->idles[number] =
        idling_try(jobs->contestant.content, number % IDLE_COUNT, number / IDLE_COUNT + 1);
}

IdleField field_idle(const Content *content, int seeds)
{
    IdleField field = {.tries = seeds * IDLE_COUNT};
    Jobs jobs = {{.content = content},
                 .idles = memory_new((size_t)field.tries, sizeof(IdleResult))};

    share_out(field.tries, cores(), idle_one, &jobs);
    for (int i = 0; i < field.tries; i++) {
        field.unhurt += jobs.idles[i].went_unhurt;
        field.gained += jobs.idles[i].gained;
    }
    free(jobs.idles);
    return field;
}
