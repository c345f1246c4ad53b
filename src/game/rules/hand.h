/* The player's set of chairs, which is dealt into a queue and shuffled when it runs out. */
#pragma once

#include "game/model/state.h"

/* Takes up a set of at least one chair, and fills the queue from it. */
void hand_begin(Game *game, const int set[CHAIR_KIND_COUNT]);

/* The first of the queue has been used. */
void hand_deal(Game *game);

/* At the head of the queue, whose last goes back among the undealt. The set stays as it is. */
void hand_put_first(Game *game, ChairKind kind);

/* The new chair comes next, so that it can be tried at once. */
void hand_add(Game *game, ChairKind kind);

/* The set must have one. */
void hand_remove(Game *game, ChairKind kind);
