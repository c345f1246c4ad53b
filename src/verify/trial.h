/* One seed on trial: a whole run through the real rules, with the promises checked after every turn
 * and every tick. The same plan always gives the same result. */
#pragma once

#include <stdint.h>

#include "game/model/state.h"
#include "verify/breach.h"

typedef struct {
    int seed;
    bool no_guards;
    bool bot_alone; /* with no spells of erratic play or sabotage */
} TrialPlan;

/* The first breach of a promise, and where the run then stood. */
typedef struct {
    Breach breach;
    int floor;   /* or the stage */
    int turn;    /* or the tick */
    int actions; /* how much of the script leads to it */
    bool on_arrival;
    int keys_carried;
} Violation;

typedef struct {
    int64_t turns, floors, stages, chairs_refused, regenerations;
} TrialCounts;

typedef struct {
    Setup setup; /* invulnerable, and with each difficulty, guest and night in turn */
    Violation violations[PROMISE_COUNT];
    bool dead_end; /* some flight has no way through at all */
    bool won;      /* else the bot gave up, and the stages still ahead were flown on their own */
    TrialCounts counts;
    const char **script; /* what was played, in the words of `sim` */
    int script_length;
} Trial;

/* Any number of threads may run trials at once. */
Trial trial_run(const Content *content, TrialPlan plan);
void trial_free(Trial *trial);
