/* The search for a sealed exit: chairs fall on the player's way, with no guard, until it is gone.
 */
#pragma once

#include "base/random.h"
#include "game/model/level.h"

enum { MOST_FALLEN = 40 };

typedef struct {
    Panel chairs[MOST_FALLEN]; /* in the order in which they fell */
    int count;
} Fallen;

/* Adds chairs to the level, of which the last cuts a target off. If that cannot be done, or one is
 * cut off already, it returns false and leaves the level as it was. */
bool failure_seal(Level *level, Random *random, Fallen *fallen);

/* Takes away those of the chairs that still stand. */
void failure_undo(Level *level, Fallen *fallen);
