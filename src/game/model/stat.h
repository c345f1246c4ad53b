/* The numbers that a row of modifiers may add to. A rule asks for one with its own base, and never
 * learns what has changed it. */
#pragma once

#include "game/model/state.h"

/* The base, with all that the player's relics add to it. It is never below 0. */
static inline int stat_of(const Game *game, Stat stat, int base)
{
    for (Relic relic = 0; relic < RELIC_COUNT; relic++) {
        if (game->player.relics[relic])
            base += game->content->relics[relic].modifiers.adds[stat];
    }
    return int_max(base, 0);
}

/* An amount, scaled by a stat that is a percentage. */
static inline int stat_scaled(const Game *game, Stat percent, int amount)
{
    return amount * stat_of(game, percent, 100) / 100;
}
