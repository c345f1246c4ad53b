/* Filling one area of a floor, for the first time or again: walls, hazards, chairs and creatures.
 */
#pragma once

#include "game/model/state.h"

/* Lays the walls and the hazards afresh, round the doorways, the items and the stairs that are
 * there. The listener may be NULL. */
AreaLayout furnish_walls(Game *game, const Area *area, Random *random,
                         const AreaListener *listener);

/* Draws floor with nothing on it, as far from the doorways as a few tries can find. */
bool furnish_draw_panel(const Game *game, const Area *area, Random *random, Panel *panel);

/* Moves in up to `count` of the floor's creatures, asleep. */
void furnish_creatures(Game *game, const Area *area, Random *random, int count, bool native);
