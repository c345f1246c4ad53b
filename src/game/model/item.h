/* Items on the floor. */
#pragma once

#include "game/model/state.h"

/* NULL if there is none. The pointer lasts until an item is taken. */
const Item *item_at(const Game *game, Panel panel);

/* Some wax, as the difficulty scales it. */
Item item_wax(const Game *game, Panel at, int amount);

/* Gives it an id and adds it to the list, past the gate: for a floor that is being built. Returns
 * NULL if the list is full. */
Item *item_add(Game *game, Item item);
