/* The player's step. */
#pragma once

#include "game/model/state.h"

/* Walks into whatever is there: floor, a creature, a chair, a door or the stairs. Returns false,
 * having told why, if that costs no turn. */
bool step_take(Game *game, Direction direction);
