/* One turn in the house. */
#pragma once

#include "game/action.h"
#include "game/model/state.h"

/* The player acts, and the creatures answer. Returns false if the action cost no turn. */
bool turn_play(Game *game, Action action);

/* Then the house does: a clear room pays, the candle burns, the Lodger nears, sleepers wake, and
 * areas regenerate in the dark. Nothing here can hurt the player, so a bot that looks ahead may
 * leave it out. */
void turn_settle(Game *game);
