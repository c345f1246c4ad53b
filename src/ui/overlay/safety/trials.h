/* What the safety path's listener heard, candidate by candidate.
 *
 * The technique judges a whole stretch before it is flown. To be watched, each candidate's trial is
 * replayed as it comes on the screen, one stage a tick. */
#pragma once

#include "techniques/safety_path.h"

typedef enum {
    TRIAL_WAITING,
    TRIAL_DRAWN,
    TRIAL_CHECKED_AT_T,
    TRIAL_CHECKED_ROUND_T,
    TRIAL_JUDGED
} TrialStage;

typedef struct {
    SafetyStep verdict; /* kept or rejected */
    SafetyStep *checks; /* the first is at T; there are none in steady mode, or with no guard */
    int check_count;
    int shown_from; /* the tick at which it is TRIAL_DRAWN */
} Trial;

/* It starts zeroed. */
typedef struct {
    Trial *all; /* in the order of T */
    int count;
    int redraws;
    const Course *course; /* being laid */
    int stretch_from;     /* the first trial of the stretch being drawn */
    Trial open;           /* the one being heard */
} Trials;

/* For laying this course. Drawings that are thrown away are only counted. */
SafetyListener trials_listener(Trials *trials, const Course *course);

/* Forgets those whose T is before a tick. */
void trials_drop_before(Trials *trials, int tick);

/* Leaves it zeroed. */
void trials_free(Trials *trials);

TrialStage trial_stage(const Trial *trial, int tick);

/* The tick at which it is TRIAL_JUDGED. */
int trial_judged_tick(const Trial *trial);

/* The last to have begun by a tick, or NULL. */
const Trial *trials_latest(const Trials *trials, int tick);

/* A tick that makes the point at a glance: the sky has filled, and if there is such a candidate,
 * one that is clear at T has just been ruled out by a tick near it. */
int trials_telling_tick(const Trials *trials);

static inline bool trial_is_kept(const Trial *trial)
{
    return trial->verdict.kind == SAFETY_KEPT;
}
