/* Regeneration in the house: the areas that the player has left are generated again in the dark. */
#pragma once

#include "game/model/state.h"

/* The player is going from one area into another, which settles what the first comes back as. A
 * trap shuts on the Lodger at once, and going back in before it has rearranged lets it loose. */
void rearrange_cross(Game *game, Area *left, const Area *entered);

/* Generates again every area that is due. The light must be up to date. */
void rearrange_due_areas(Game *game);

/* What an area waits for. */
RegenerationWait rearrange_wait(const Game *game, const Area *area);
