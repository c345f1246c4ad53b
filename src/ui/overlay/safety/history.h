/* What the safety path's listener heard, candidate by candidate.
 *
 * The technique judges a whole stretch before it is flown. To be watched, each candidate's trial is
 * replayed as it comes on the screen, one step a tick. */
#pragma once

#include "techniques/safety_path.h"

typedef enum {
    PROGRESS_WAITING,
    PROGRESS_DRAWN,
    PROGRESS_CHECKED_AT_T,
    PROGRESS_CHECKED_ROUND_T,
    PROGRESS_JUDGED
} Progress;

typedef struct {
    SafetyStep verdict; /* kept or rejected */
    SafetyStep *checks; /* the first is at T; there are none in steady mode, or with no guard */
    int check_count;
    int shown_from; /* the tick at which it is PROGRESS_DRAWN */
} Candidate;

/* It starts zeroed. */
typedef struct {
    Candidate *candidates; /* in the order of T */
    int count;
    int redraws;
    const Course *course; /* being laid */
    int stretch_from;     /* the first candidate of the stretch being drawn */
    Candidate open;       /* the one being heard */
} SafetyHistory;

/* For laying this course. Drawings that are thrown away are only counted. */
SafetyListener safety_history_listener(SafetyHistory *history, const Course *course);

/* Forgets those whose T is before a tick. */
void safety_history_drop_before(SafetyHistory *history, int tick);

/* Leaves it zeroed. */
void safety_history_free(SafetyHistory *history);

Progress candidate_progress(const Candidate *candidate, int tick);

/* The tick at which it is PROGRESS_JUDGED. */
int candidate_judged_tick(const Candidate *candidate);

/* The last to have begun by a tick, or NULL. */
const Candidate *safety_history_latest(const SafetyHistory *history, int tick);

/* A tick that makes the point at a glance: the sky has filled, and if there is such a candidate,
 * one that is clear at T has just been ruled out by a tick near it. */
int safety_history_telling_tick(const SafetyHistory *history);

/* A rejected candidate lingers for a while, and is then gone. */
enum { REJECTED_TICKS = 70 };
bool candidate_is_gone(const Candidate *candidate, int tick);

static inline bool candidate_is_kept(const Candidate *candidate)
{
    return candidate->verdict.kind == SAFETY_KEPT;
}
