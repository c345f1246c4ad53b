/* How often a sky is a dead end, against the gap between its candidates, with the guard on and off.
 *
 * Each trial lays a real course and searches every input on every tick of it. All of them take
 * seconds, so they are done a slice at a time, in rounds that try every gap once each way. A slice
 * is a fixed amount of work, so the counts after so many are the same on any machine. */
#pragma once

#include "techniques/safety_path.h"
#include "verify/flight_reach.h"

enum { TRIAL_GAP_COUNT = 8, TRIAL_ROUNDS = 25, TRIAL_TICKS = STRETCH_LEAST_TICKS };

/* In ticks, rising. */
extern const int TRIAL_GAPS[TRIAL_GAP_COUNT];

typedef struct {
    int skies, dead_ends;
} Tally;

typedef struct {
    CourseRules rules;
    Random random;
    Tally tallies[2][TRIAL_GAP_COUNT]; /* with the guard off, and on */
    int done;                          /* trials */

    bool searching;
    Course course;
    FlightReach reach;
} Trials;

/* The rules' mode, gaps and guard are replaced by each trial's own. */
void trials_begin(Trials *trials, CourseRules rules, const char *seed);

/* Does about a frame's share, and returns whether all is done. */
bool trials_go_on(Trials *trials);

static inline int trials_rounds_done(const Trials *trials)
{
    return trials->done / (2 * TRIAL_GAP_COUNT);
}
