/* What the bot is after just now. It is chosen afresh every turn, from the state alone. */
#pragma once

#include "bot/bot.h"
#include "game/model/state.h"

typedef struct {
    Panel goal;      /* inside the belief; it may be a shut door or the stairs, to be walked into */
    int quarry;      /* the id of the creature there that it means to beat, or 0 */
    bool furnishing; /* it means only to get chairs standing, round about there */
} Errand;

Errand errand_choose(const Game *game, const Game *belief, Temper temper);
