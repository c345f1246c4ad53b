/* The next thing to do in a level, and how far every panel is from it.
 *
 * A level may be large, so the distances are worked out once for many states, and know nothing of
 * the chairs that fall meanwhile. Its keys may be spent in any order, so the nearest will do. */
#pragma once

#include "game/model/state.h"

typedef struct {
    int left;                   /* chores_left(), when it was chosen */
    uint16_t steps[MAX_PANELS]; /* by floor_index(); or FLOOD_FAR */
} Chore;

/* It falls with each key that is taken or spent, and with each boss that is beaten. */
int chores_left(const Game *game);

/* The boss, or else the stairs; but a key or a lock if those are shut away. Whoever is thorough
 * takes the keys and the locks first, since the short way is not always the safe one. */
void chore_choose(Chore *chore, const Game *game, bool thorough);
