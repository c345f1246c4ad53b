/* Going on without a fresh press: a click's walk, and a held key or stick. Both go by what the
 * player has seen and nothing else, and both stop for the same things.
 *
 * A click beside the player is that one step, whatever it walks into. A longer walk goes round
 * hazards and relics where it can, never steps onto a mark, and with a waking creature in sight
 * takes one step for each click. */
#pragma once

#include "game/action.h"
#include "game/model/state.h"

typedef struct {
    bool going;
    Panel goal;
    int steps;
} Walk;

static inline Walk walk_to(Panel goal)
{
    return (Walk){true, goal, 0};
}

/* False once the walk has arrived, met danger or found no way. */
bool walk_next(Walk *walk, const Game *game, Direction *step);

/* Whether a held key may wait or step once more. It has no goal, so it stops short of whatever a
 * walk would enter only as its goal: a relic, a locked door, the stairs. */
bool walk_may_repeat(const Game *game, Action action);
