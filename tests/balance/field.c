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

static void add_counts(Field *field, const Playthrough *run)
{
    Playthrough *sum = &field->sum;

    sum->turns += run->turns;
    sum->least_wax += run->least_wax;
    sum->relics += run->relics;
    sum->dark_turns += run->dark_turns;
    sum->near_turns += run->near_turns;
    sum->useful_turns += run->useful_turns;
    sum->chairs_fallen += run->chairs_fallen;
    sum->chairs_refused += run->chairs_refused;
    for (int i = 0; i < run->floor; i++) {
        field->reached[i]++;
        sum->floor_turns[i] += run->floor_turns[i];
    }
    for (CreatureKind kind = 0; kind < CREATURE_KIND_COUNT; kind++) {
        sum->hearts_lost_to[kind] += run->hearts_lost_to[kind];
        field->hearts_lost += run->hearts_lost_to[kind];
    }
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

Field field_play(Contestant contestant, int seeds)
{
    Jobs jobs = {contestant, .runs = memory_new((size_t)seeds, sizeof(Playthrough))};
    int *lengths = memory_new((size_t)seeds, sizeof *lengths);
    Field field = {.runs = seeds};

    share_out(seeds, cores(), play_one, &jobs);
    for (int i = 0; i < seeds; i++) {
        const Playthrough *run = &jobs.runs[i];

        add_counts(&field, run);
        if (run->won) {
            lengths[field.won++] = run->turns;
            field.within_range += run->turns >= SHORTEST_RUN && run->turns <= LONGEST_RUN;
        } else if (!run->stuck) {
            field.deaths[run->floor - 1]++;
        } else if (field.stuck++ == 0) {
            field.first_stuck = i + 1;
        }
    }
    qsort(lengths, (size_t)field.won, sizeof *lengths, compare_ints);
    field.fewest_turns = lengths[0];
    field.median_turns = lengths[field.won / 2];
    field.most_turns = lengths[int_max(0, field.won - 1)];
    free(lengths);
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
