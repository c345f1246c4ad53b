/* Which actions the search spends its effort on. */
#pragma once

#include "game/action.h"
#include "game/model/state.h"

/* False for a step into a wall or into a blow, and for a spark at nothing. A wait always is. */
bool move_is_worth_trying(const Game *game, Action action);
