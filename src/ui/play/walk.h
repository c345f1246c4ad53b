/* Click to walk: the steps towards a panel, by what the player has seen and nothing else.
 *
 * A click beside the player is that one step, whatever it walks into. A longer walk goes round
 * hazards and relics where it can, never steps onto a mark, and with a waking creature in sight
 * takes one step for each click. */
#pragma once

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

/* Whether the last action hurt the player, or has left them on a mark. */
bool walk_is_threatened(const Game *game);

/* False once the walk has arrived, met danger or found no way. */
bool walk_next(Walk *walk, const Game *game, Direction *step);
