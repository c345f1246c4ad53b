/* How far a state in the house is from its stairs: the search's only sense of direction.
 *
 * It is a guess, which need only fall as things get done. It knows nothing of danger, as the search
 * finds that out by playing. */
#pragma once

#include "solver/atlas.h"

enum { STEP = 16 }; /* the unit of an estimate: what one step nearer is worth */

/* The atlas must be of the game's floor. */
int estimate_of(const Game *game, const Atlas *atlas);
