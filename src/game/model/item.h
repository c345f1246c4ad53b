/* Items on the floor, and what taking one does. */
#pragma once

#include "game/model/state.h"

/* NULL if there is none. The pointer lasts until an item is taken. */
const Item *item_at(const Game *game, Panel panel);

/* Some wax, as the difficulty scales it. */
Item item_wax(const Game *game, Panel at, int amount);

/* Gives it an id and adds it to the list, past the gate: for a floor that is being built. Returns
 * NULL if the list is full. */
Item *item_add(Game *game, Item item);

/* Lays an item down through the gate, as near to `item.at` as it can. */
void item_drop(Game *game, Item item);

/* The same with a relic that the player has not yet met, or a heart once there are none. */
void item_drop_relic(Game *game, Panel near, int chest);

/* Takes whatever lies under the player. */
void items_collect(Game *game);

/* The light must be up to date. */
void items_draw_by_magnet(Game *game);
