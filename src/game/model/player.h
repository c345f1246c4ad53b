/* Questions about the player. */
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

/* The one underfoot, unless the player is spared it. */
Hazard player_hazard(const Game *game);

/* The next step would be spent on tearing a web. */
static inline bool player_is_held(const Game *game)
{
    return player_hazard(game) == HAZARD_WEB;
}

/* Whether walking that way would put the player on the next panel. */
bool player_would_move(const Game *game, Direction direction);
