/* Relics. What one adds to a number is a modifier in its table: see stat.h. Any other effect stands
 * in the rule that it bends: search for its RELIC_ name. */
#pragma once

#include "game/model/state.h"

static inline bool relic_held(const Game *game, Relic relic)
{
    return game->player.relics[relic];
}

/* Its number from the table if the player holds it, or else 0. */
static inline int relic_power(const Game *game, Relic relic)
{
    return relic_held(game, relic) ? game->content->relics[relic].power : 0;
}
