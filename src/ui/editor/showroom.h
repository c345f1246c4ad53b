/* A room template as the house would build it: mirrored, joined to its doorways and furnished, on a
 * floor that has no other room to draw. */
#pragma once

#include "game/model/content.h"

typedef struct {
    Grid pieces;             /* of the whole area, to free(); none if no floor has room for it */
    const FloorRules *floor; /* that it is built on, or else the cellar */
} Showroom;

/* Each `number` has other doorways, and takes the next of the floors that may draw the room. */
Showroom showroom_build(const RoomTemplate *room, const Content *content, int number);
