/* The player's half of a turn, and what can befall the player. */
#pragma once

#include "game/model/state.h"

static inline Panel player_ahead(const Game *game)
{
    return panel_toward(game->player.at, game->player.facing);
}

/* With no candle, or no wax, the light is small and the Lodger is fast. */
static inline bool player_in_the_dark(const Game *game)
{
    return !game->player.has_candle || game->player.wax == 0;
}

/* Walks into whatever is there: floor, a creature, a chair, a door or the stairs. Returns false,
 * having told why, if that costs no turn. */
bool player_walk(Game *game, Direction direction);

/* Whether walking that way would put the player on the next panel. */
bool player_would_move(const Game *game, Direction direction);

/* Takes a heart, unless a relic turns the blow aside. */
void player_hurt(Game *game, const Creature *by);

/* Each returns how much it came to. */
int player_gain_hearts(Game *game, int hearts);
int player_gain_wax(Game *game, int wax);
int player_lose_wax(Game *game, int wax);
