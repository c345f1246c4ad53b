/* Items that come to lie on the floor in play. */
#pragma once

#include "game/model/state.h"

/* Lays an item down through the gate, as near to `item.at` as it can. */
void drop_item(Game *game, Item item);

/* The same with a relic that the player has not yet met, or a heart once there are none. */
void drop_relic(Game *game, Panel near, int chest);
