/* The shortest ways between the rooms of a floor, counted in doors.
 *
 * Only a dead end is ever locked or hidden, and no door moves, so one atlas serves for a whole
 * floor, however it is played. */
#pragma once

#include "game/model/state.h"

/* By room number, from and then to. */
typedef struct {
    int doors[MAX_AREAS][MAX_AREAS];
    Direction first_door[MAX_AREAS][MAX_AREAS];
} Atlas;

/* As a level is, but for the lesson of the trap. It then needs no atlas. */
static inline bool floor_is_one_room(const Floor *floor)
{
    return floor->area_count == 1;
}

void atlas_draw(Atlas *atlas, const Floor *floor);
