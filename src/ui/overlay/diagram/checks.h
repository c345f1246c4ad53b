/* The exit checks of the chairs that were judged in the game's latest turn. They are forgotten with
 * the next turn, so that none is ever shown over a house that has moved on. */
#pragma once

#include "techniques/exit_trace.h"
#include "ui/overlay/diagram/hearing.h"

enum { MOST_CHECKS = 8 }; /* in one turn; any more each replace the last */

typedef struct {
    ExitTrace trace;
    Box area; /* its panels count from this corner */
} Check;

/* What is still told of a check once its turn is over. */
typedef struct {
    bool made;
    int turn;
    ExitAnswer answer;
    int panels; /* that it marked */
} CheckSummary;

typedef struct {
    Check all[MOST_CHECKS];
    int count;
    CheckSummary last;

    const Game *game;
    const Hearing *hearing;
    ExitListener listener;
    bool heard; /* any, in the action that is being played */
} Checks;

/* Hangs its listener there. It must not be moved afterwards. */
void checks_begin(Checks *checks, const Game *game, Hearing *hearing);
void checks_free(Checks *checks);

/* After each action, or step of a replay. */
void checks_note(Checks *checks);
