/* The bot in the last fight: it fills a room with chairs, leaves the Lodger there, and walks on
 * until the room has rearranged. */
#pragma once

#include "bot/errand.h"

Errand last_fight_errand(const Game *game, const Game *belief);
