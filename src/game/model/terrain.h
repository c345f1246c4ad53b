/* What a panel is made of. Terrain is stored as its level-file glyph, so a grid of it can be
 * printed, or read in a debugger, as it is. */
#pragma once

#include <stdbool.h>

typedef enum {
    TERRAIN_UNKNOWN = 0, /* only in the player's memory */
    TERRAIN_WALL = '#',
    TERRAIN_FLOOR = '.',
    TERRAIN_CHAIR = 'h',
    TERRAIN_STAIRS = '>',
    TERRAIN_OPEN_DOOR = '+',
    TERRAIN_LOCKED_DOOR = '=',
    TERRAIN_HIDDEN_DOOR = '%',
    TERRAIN_PLINTH = '_', /* under a thing on offer. No file has it: a state's rows show floor */
} Terrain;

#define WALKABLE_GLYPHS ".+"

static inline bool terrain_is_walkable(Terrain terrain)
{
    return terrain == TERRAIN_FLOOR || terrain == TERRAIN_OPEN_DOOR;
}

static inline bool terrain_is_doorway(Terrain terrain)
{
    return terrain == TERRAIN_OPEN_DOOR || terrain == TERRAIN_LOCKED_DOOR ||
           terrain == TERRAIN_HIDDEN_DOOR;
}

static inline bool terrain_is_target(Terrain terrain)
{
    return terrain_is_doorway(terrain) || terrain == TERRAIN_STAIRS;
}

/* Light passes over chairs and stairs. */
static inline bool terrain_stops_light(Terrain terrain)
{
    return terrain == TERRAIN_WALL || terrain == TERRAIN_LOCKED_DOOR ||
           terrain == TERRAIN_HIDDEN_DOOR;
}
