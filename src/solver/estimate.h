/* How much is left to do before the stairs: the search's sense of direction.
 *
 * An estimate is a guess, which need only fall as things get done. It knows nothing of danger, as
 * the search finds that out by playing. */
#pragma once

#include "solver/atlas.h"
#include "solver/chore.h"

enum { STEP = 16 }; /* the unit of an estimate: what one step nearer is worth */

/* What is worked out once, for the estimates of all the states that follow from one. */
typedef union {
    Atlas atlas;
    Chore chore; /* if the floor is one room */
} Bearings;

/* The game must be in PHASE_HOUSE. For `thorough`, see chore_choose(). */
void bearings_take(Bearings *bearings, const Game *game, bool thorough);

/* Whether the game has got past what they lead to. */
bool bearings_are_stale(const Bearings *bearings, const Game *game);

int estimate_of(const Game *game, const Bearings *bearings);
