/* Taking items, and what each does. */
#pragma once

#include "game/model/state.h"

/* Takes whatever lies under the player. */
void pickup_underfoot(Game *game);

/* The light must be up to date. */
void pickup_by_magnet(Game *game);

/* All the wax in a room that is not on offer, and any key, flies to the player. */
void pickup_all_loose(Game *game, Box room);

/* As if it had been taken from the floor. */
void pickup_give_relic(Game *game, Relic relic);
