/* The player's hearts and wax. */
#pragma once

#include "game/model/state.h"

/* Takes a heart, unless a relic turns the blow aside. */
void player_hurt(Game *game, const Creature *by);

/* Each returns how much it came to. */
int player_gain_hearts(Game *game, int hearts);
int player_gain_wax(Game *game, int wax);
int player_lose_wax(Game *game, int wax);
