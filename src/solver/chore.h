/* The next thing to do in a level, and how far every panel is from it.
 *
 * A level may be large, so the distances are worked out once for many states, and know nothing of
 * the chairs that fall meanwhile. Its keys may be spent in any order, so the nearest will do. */
#pragma once

#include "game/model/state.h"

typedef struct {
    int left, foes;             /* as they were when it was chosen */
    uint16_t steps[MAX_PANELS]; /* by floor_index(); or FLOOD_FAR */
} Chore;

/* Those who must be beaten before the stairs open. */
typedef struct {
    int count;
    int health;              /* it falls with every wound, even one that splits a creature in two */
    const Creature *nearest; /* or NULL */
} Foes;

Foes foes_of(const Game *game);

/* It falls with each key that is taken or spent, and when the last foe is beaten. */
int chores_left(const Game *game);

/* A foe, or else the stairs; but a key or a lock if those are shut away. Whoever is thorough
 * takes the keys and the locks first, since the short way is not always the safe one. */
void chore_choose(Chore *chore, const Game *game, bool thorough);
