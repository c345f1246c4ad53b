/* Items on the floor. */
#pragma once

#include "game/model/state.h"

/* NULL if there is none. The pointer lasts until an item is taken. */
const Item *item_at(const Game *game, Panel panel);

static inline bool item_has_chair(const Item *item)
{
    return item->kind == ITEM_CHAIR || item->kind == ITEM_UPHOLSTERY;
}

/* The wax that it costs now. */
int item_price(const Game *game, const Item *item);

/* Whether the player could take it; if not, why. The last of the wax cannot be spent. */
bool item_may_be_taken(const Game *game, const Item *item, Excuse *excuse);

/* Some wax, as the difficulty scales it. */
Item item_wax(const Game *game, Panel at, int amount);

/* Gives it an id and adds it to the list, past the gate: for a floor that is being built. Returns
 * NULL if the list is full. */
Item *item_add(Game *game, Item item);
