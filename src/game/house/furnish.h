/* Filling one area of a floor, for the first time or again: walls, hazards, chairs and creatures.
 */
#pragma once

#include "game/model/state.h"

/* Lays the walls and the hazards afresh, round the doorways, the items and the stairs that are
 * there, and with space for an offer round any `counter`. The listener may be NULL. */
AreaLayout furnish_walls(Game *game, const Area *area, const Panel *counter, Random *random,
                         const AreaListener *listener);

/* Lays an item somewhere away from the doorways. */
void furnish_item(Game *game, const Area *area, Random *random, Item item);

/* Makes the healthiest of its ordinary creatures strong. NULL if there is none to make so. */
Creature *furnish_crown(Game *game, const Area *area);

/* A creature that never moves could not be drawn away from a doorway or a gap that it covers, so
 * each is stood on the nearest panel from which it covers none. */
void furnish_clear_passages(Game *game, const Area *area);

/* Moves in up to `count` of the floor's creatures, asleep. */
void furnish_creatures(Game *game, const Area *area, Random *random, int count, bool native);
