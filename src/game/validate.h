/* The one check on a state that the rules did not make themselves.
 *
 * Whoever reads a state keeps each number within its own range. This checks how they fit together,
 * so that a state which passes is safe to play on, to draw and to give to the bot. It does not ask
 * whether play could have led there: a run must still open after the rules or the tables change. */
#pragma once

#include "base/error.h"
#include "game/model/state.h"

/* The error says what is wrong and where. `lit` is not looked at. */
bool game_validate(const Game *game, Error *error);
