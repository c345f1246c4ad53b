#include "ui/overlay/safety/trials.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"

/* A trial begins when the place of its T has scrolled to here. */
enum { TRIAL_X = 470 * FIXED_ONE };

/* Drawn; then checked at T, if there was a check; then round T, if there were more. */
static int stages_before_verdict(const Trial *trial)
{
    return 1 + int_min(trial->check_count, 2);
}

int trial_judged_tick(const Trial *trial)
{
    return trial->shown_from + stages_before_verdict(trial);
}

TrialStage trial_stage(const Trial *trial, int tick)
{
    if (tick < trial->shown_from)
        return TRIAL_WAITING;
    if (tick >= trial_judged_tick(trial))
        return TRIAL_JUDGED;
    return (TrialStage)(TRIAL_DRAWN + tick - trial->shown_from);
}

const Trial *trials_latest(const Trials *trials, int tick)
{
    int begun = trials->count;

    while (begun > 0 && trials->all[begun - 1].shown_from > tick)
        begun--;
    return begun > 0 ? &trials->all[begun - 1] : NULL;
}

static void close_trial(Trials *trials, const SafetyStep *verdict)
{
    Trial trial = trials->open;
    int level_tick = verdict->obstacle.level_tick;
    Fixed speed = scroll_speed(&trials->course->scroll, level_tick);

    trial.verdict = *verdict;
    trial.shown_from = level_tick - (TRIAL_X - ROCKET_X) / speed;
    if (trials->count > 0)
        trial.shown_from =
            int_max(trial.shown_from, trial_judged_tick(&trials->all[trials->count - 1]) + 1);
    trials->all = memory_resize(trials->all, (size_t)trials->count + 1, sizeof trial);
    trials->all[trials->count++] = trial;
    trials->open = (Trial){0};
}

static void drop_from(Trials *trials, int first)
{
    while (trials->count > first)
        free(trials->all[--trials->count].checks);
}

static void hear(void *context, const SafetyStep *step)
{
    Trials *trials = context;
    Trial *open = &trials->open;

    switch (step->kind) {
    case SAFETY_DRAWING:
        trials->stretch_from = trials->count;
        break;
    case SAFETY_CHECKED:
        open->checks = memory_resize(open->checks, (size_t)open->check_count + 1, sizeof *step);
        open->checks[open->check_count++] = *step;
        break;
    case SAFETY_KEPT:
    case SAFETY_REJECTED:
        close_trial(trials, step);
        break;
    case SAFETY_REDRAWN:
        drop_from(trials, trials->stretch_from);
        trials->redraws++;
        break;
    }
}

SafetyListener trials_listener(Trials *trials, const Course *course)
{
    trials->course = course;
    return (SafetyListener){hear, trials};
}

void trials_drop_before(Trials *trials, int tick)
{
    int dropped = 0;

    while (dropped < trials->count && trials->all[dropped].verdict.obstacle.level_tick < tick)
        free(trials->all[dropped++].checks);
    trials->count -= dropped;
    if (dropped > 0)
        memmove(trials->all, trials->all + dropped, (size_t)trials->count * sizeof(Trial));
}

void trials_free(Trials *trials)
{
    drop_from(trials, 0);
    free(trials->all);
    *trials = (Trials){0};
}

int trials_telling_tick(const Trials *trials)
{
    enum { SKY_FILLED_TICKS = 6 * TICKS_PER_SECOND, LEAST_APART = 7 };

    for (int i = 0; i < trials->count; i++) {
        const Trial *trial = &trials->all[i];

        if (trial->shown_from > SKY_FILLED_TICKS && !trial_is_kept(trial) &&
            abs(trial->verdict.tick - trial->verdict.obstacle.level_tick) >= LEAST_APART)
            return trial_judged_tick(trial);
    }
    return SKY_FILLED_TICKS;
}
