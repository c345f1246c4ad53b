/* The careful bot, behind `auto` and --demo.
 *
 * It plays by actions, and knows only what a player could see or remember. Its choice depends on
 * the state alone, and it draws on none of the game's streams. */
#pragma once

#include "game/game.h"

/* Room for the bot to think in. Nothing in it lasts from one choice to the next. */
typedef struct Bot Bot;

Bot *bot_new(void);
void bot_free(Bot *bot);

typedef enum {
    TEMPER_CAREFUL,
    /* The yardsticks of the balance report: */
    TEMPER_WHIMSICAL, /* as careful, but it takes and buys at random */
    TEMPER_RECKLESS,  /* heads for keys, boss and stairs, and ignores every mark */
} Temper;

/* Looks ahead with the real rules, uses chairs and sparks, and takes no hit that it can see
 * one step would avoid. In flight it steers. */
Action bot_choose(Bot *bot, const Game *game);

Action bot_choose_as(Bot *bot, const Game *game, Temper temper);
