/* Items that come to lie on the floor: spoils, and the offers of which the player takes one. */
#pragma once

#include "game/model/state.h"

enum { OFFER_PITCH = 2 }; /* panels from one thing on offer to the next */

/* Lays an item down through the gate, as near to `item.at` as it can. */
void offer_drop(Game *game, Item item);

/* Sets out these chairs for sale, in a row as near to `middle` as the gate allows. */
void offer_sell_chairs(Game *game, const ChairKind *kinds, int count, Panel middle,
                       Direction along);

/* Draws what a purpose offers, and sets it out in a row, as near to `middle` as the gate allows. A
 * relic, a heart or wax that is free lies on the floor if there is no place for its plinth. */
void offer_set_out(Game *game, Purpose purpose, Panel middle, Direction along);
