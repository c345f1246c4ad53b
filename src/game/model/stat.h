/* The numbers that a row of modifiers may add to, and the twists. A rule asks for one with its own
 * base, and never learns what has changed it. */
#pragma once

#include "game/model/state.h"

/* The base, with all that the guest, the night and the relics add to it. It is never below 0. */
static inline int stat_of(const Game *game, Stat stat, int base)
{
    base += game_guest(game)->bend.modifiers.adds[stat] +
            game->content->nights[game->setup.night].modifiers.adds[stat];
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

static inline bool twist_holds(const Game *game, Twist twist)
{
    return game_guest(game)->bend.twists[twist] ||
           game->content->nights[game->setup.night].twists[twist];
}
