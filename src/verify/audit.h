/* The three promises of the house, checked after every turn of a game.
 *
 *     Audit *audit = audit_new();
 *     Findings findings = audit_look(audit, game);
 *     while (...) {
 *         game_act(game, action);
 *         findings = audit_look(audit, game);
 *     }
 *     free(audit);
 */
#pragma once

#include "game/model/state.h"
#include "verify/breach.h"

typedef struct Audit Audit;

typedef struct {
    Breach of[PROMISE_FLIGHT]; /* by Promise: those before the flight's */
} Findings;

/* An audit follows one game. */
Audit *audit_new(void);

/* Call it on the first state and after every action. It finds nothing outside PHASE_HOUSE. A route
 * that is broken far from the player is told only in the turn that breaks it. */
Findings audit_look(Audit *audit, const Game *game);
