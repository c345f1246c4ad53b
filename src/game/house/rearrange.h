/* Regeneration in the house: the areas that the player has left are generated again in the dark. */
#pragma once

#include "game/model/state.h"

/* Generates again every area that is due. The light must be up to date. */
void rearrange_due_areas(Game *game);

/* What an area waits for. */
RegenerationWait rearrange_wait(const Game *game, const Area *area);
