#include "ui/overlay/safety/history.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"

/* A trial begins when the place of its T has scrolled to here. */
enum { TRIED_FROM_X = 470 * FIXED_ONE };

/* Drawn; then checked at T, if there was a check; then round T, if there were more. */
static int ticks_before_verdict(const Candidate *candidate)
{
    return 1 + int_min(candidate->check_count, 2);
}

int candidate_judged_tick(const Candidate *candidate)
{
    return candidate->shown_from + ticks_before_verdict(candidate);
}

Progress candidate_progress(const Candidate *candidate, int tick)
{
    if (tick < candidate->shown_from)
        return PROGRESS_WAITING;
    if (tick >= candidate_judged_tick(candidate))
        return PROGRESS_JUDGED;
    return (Progress)(PROGRESS_DRAWN + tick - candidate->shown_from);
}

bool candidate_is_gone(const Candidate *candidate, int tick)
{
    return !candidate_is_kept(candidate) &&
           tick >= candidate_judged_tick(candidate) + REJECTED_TICKS;
}

const Candidate *safety_history_latest(const SafetyHistory *history, int tick)
{
    int begun = history->count;

    while (begun > 0 && history->candidates[begun - 1].shown_from > tick)
        begun--;
    return begun > 0 ? &history->candidates[begun - 1] : NULL;
}

static void close_candidate(SafetyHistory *history, const SafetyStep *verdict)
{
    Candidate candidate = history->open;
    int level_tick = verdict->obstacle.level_tick;
    Fixed speed = scroll_speed(&history->course->scroll, level_tick);

    candidate.verdict = *verdict;
    candidate.shown_from = level_tick - (TRIED_FROM_X - ROCKET_X) / speed;
    if (history->count > 0)
        candidate.shown_from =
            int_max(candidate.shown_from,
                    candidate_judged_tick(&history->candidates[history->count - 1]) + 1);
    history->candidates =
        memory_resize(history->candidates, (size_t)history->count + 1, sizeof candidate);
    history->candidates[history->count++] = candidate;
    history->open = (Candidate){0};
}

static void drop_from(SafetyHistory *history, int first)
{
    while (history->count > first)
        free(history->candidates[--history->count].checks);
}

static void hear(void *context, const SafetyStep *step)
{
    SafetyHistory *history = context;
    Candidate *open = &history->open;

    switch (step->kind) {
    case SAFETY_DRAWING:
        history->stretch_from = history->count;
        break;
    case SAFETY_CHECKED:
        open->checks = memory_resize(open->checks, (size_t)open->check_count + 1, sizeof *step);
        open->checks[open->check_count++] = *step;
        break;
    case SAFETY_KEPT:
    case SAFETY_REJECTED:
        close_candidate(history, step);
        break;
    case SAFETY_REDRAWN:
        drop_from(history, history->stretch_from);
        history->redraws++;
        break;
    }
}

SafetyListener safety_history_listener(SafetyHistory *history, const Course *course)
{
    history->course = course;
    return (SafetyListener){hear, history};
}

void safety_history_drop_before(SafetyHistory *history, int tick)
{
    int dropped = 0;

    while (dropped < history->count &&
           history->candidates[dropped].verdict.obstacle.level_tick < tick)
        free(history->candidates[dropped++].checks);
    history->count -= dropped;
    if (dropped > 0)
        memmove(history->candidates, history->candidates + dropped,
                (size_t)history->count * sizeof(Candidate));
}

void safety_history_free(SafetyHistory *history)
{
    drop_from(history, 0);
    free(history->candidates);
    *history = (SafetyHistory){0};
}

int safety_history_telling_tick(const SafetyHistory *history)
{
    enum { SKY_FILLED_TICKS = 6 * TICKS_PER_SECOND, LEAST_APART = 7 };

    for (int i = 0; i < history->count; i++) {
        const Candidate *candidate = &history->candidates[i];

        if (candidate->shown_from > SKY_FILLED_TICKS && !candidate_is_kept(candidate) &&
            abs(candidate->verdict.tick - candidate->verdict.obstacle.level_tick) >= LEAST_APART)
            return candidate_judged_tick(candidate);
    }
    return SKY_FILLED_TICKS;
}
