/* The bot's way through the rooms, by what the map and the signs at the doors tell. */
#pragma once

#include "game/model/state.h"

/* The door by which to leave this room; false if there is nowhere to go. A bot that is not `greedy`
 * wants only keys and the stairs. */
bool route_choose(const Game *game, bool greedy, Direction *door);
