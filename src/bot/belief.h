/* What a player could see or remember, as a small game of its own.
 *
 * The bot thinks only about this, so it cannot cheat, and it can look ahead with the real rules. A
 * belief covers the player's area and the first few panels beyond its doors. Unseen panels of the
 * room are taken to be floor, unseen creatures are missing, and the dice are not the game's. */
#pragma once

#include "game/model/state.h"

void belief_form(Game *belief, const Game *game);
