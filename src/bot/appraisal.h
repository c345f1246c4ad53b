/* What the bot would give for a thing on offer. It goes by the tables' prices, so it knows the
 * worth of a relic or a chair that a mod has changed. */
#pragma once

#include "game/model/state.h"

/* In wax, less what its price is worth to the player just now. Above 0 if it is worth taking. */
int appraisal_of(const Game *game, const Item *item);

/* In wax, by its sign alone. Nothing is worth a detour once the candle is low. */
int appraisal_of_room(const Game *game, Purpose purpose);
