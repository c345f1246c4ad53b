/* Promise 3: an area never changes in view or under the player, and always comes back plainly
 * different. Doors keep their place and state, what was left or is on offer is still there, what
 * was taken stays gone, a boss keeps its wounds, and only a furnished room holds a gift.
 *
 * It is checked by comparing two states, so a wall that moves without a word is caught too. */
#pragma once

#include "game/model/state.h"
#include "verify/breach.h"

/* Checks one area, by number, across one action on one floor. */
Breach verify_regeneration(const Game *before, const Game *after, int number);

/* Whether no panel of an area and no item in it differs between two states of one floor. */
bool area_is_untouched(const Game *before, const Game *after, int number);
