/* What the player has to go on with: wax, relics, and wounds dealt to those who will drop wax.
 *
 * It is kept apart from the estimate, since the candle burns down even while things go well. */
#pragma once

#include "game/model/state.h"

/* In the units of an estimate; more is better. Only the difference between two states matters.
 * Any chair but a plain one may be fancied, and is then worth fetching and paying for. */
int means_of(const Game *game, ChairKind fancy);
