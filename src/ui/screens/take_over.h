/* The page that asks before a replay's state becomes a game of the player's own. */
#pragma once

#include "ui/app/app.h"

/* Offers the state that is shown, and before it the start of a way, unless that is NULL. Both are
 * lent until the page closes. */
void take_over_open(App *app, const Game *start, const Game *shown);
