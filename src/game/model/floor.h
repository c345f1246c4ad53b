/* Reading a floor: its panels, its areas and their doorways. */
#pragma once

#include "game/model/state.h"

static inline bool floor_holds(const Floor *floor, Panel panel)
{
    return box_holds(floor->bounds, panel);
}

/* A panel's place in each of the planes. The floor must hold it. */
static inline int floor_index(const Floor *floor, Panel panel)
{
    return (panel.y - floor->bounds.y) * floor->bounds.width + panel.x - floor->bounds.x;
}

/* These three answer for any panel, on the floor or off it. */
static inline Terrain floor_terrain(const Floor *floor, Panel panel)
{
    return floor_holds(floor, panel) ? floor->terrain[floor_index(floor, panel)] : TERRAIN_WALL;
}

static inline Hazard floor_hazard(const Floor *floor, Panel panel)
{
    return floor_holds(floor, panel) ? floor->hazards[floor_index(floor, panel)] : HAZARD_NONE;
}

/* A hidden door is remembered as wall until the player has felt its draught. */
static inline Terrain floor_memory(const Floor *floor, Panel panel)
{
    return floor_holds(floor, panel) ? floor->memory[floor_index(floor, panel)] : TERRAIN_UNKNOWN;
}

static inline void floor_set_terrain(Floor *floor, Panel panel, Terrain terrain)
{
    floor->terrain[floor_index(floor, panel)] = (uint8_t)terrain;
}

static inline void floor_set_hazard(Floor *floor, Panel panel, Hazard hazard)
{
    floor->hazards[floor_index(floor, panel)] = (uint8_t)hazard;
}

/* No hazard lies under one: a splash between the step and the sale would cut the price. */
static inline void floor_set_plinth(Floor *floor, Panel panel)
{
    floor_set_terrain(floor, panel, TERRAIN_PLINTH);
    floor_set_hazard(floor, panel, HAZARD_NONE);
}

static inline Box floor_area_box(const Floor *floor, const Area *area)
{
    return (Box){area->room.at.x * floor->area_width, area->room.at.y * floor->area_height,
                 floor->area_width, floor->area_height};
}

/* The same, less what lies outside the floor's bounds. */
static inline Box floor_area_extent(const Floor *floor, const Area *area)
{
    return box_overlap(floor_area_box(floor, area), floor->bounds);
}

/* The part of one of the floor's planes that a box covers, with the box's corner as 0,0. */
Grid floor_window(const Floor *floor, const uint8_t *plane, Box box);

/* The area that holds a panel, or NULL. */
const Area *floor_area_at(const Floor *floor, Panel panel);

static inline bool floor_same_area(const Floor *floor, Panel a, Panel b)
{
    return a.x / floor->area_width == b.x / floor->area_width &&
           a.y / floor->area_height == b.y / floor->area_height;
}

/* The area that holds a panel, to change it. The panel must lie in an area. */
Area *floor_area_to_change(Floor *floor, Panel panel);

/* The area on one side of another, door or no door; or NULL. */
const Area *floor_area_beyond(const Floor *floor, const Area *area, Direction side);

/* The doorway in an area's own ring, on a side that has a door. */
Panel floor_doorway(const Floor *floor, const Area *area, Direction side);

/* The panel just inside it. */
Panel floor_threshold(const Floor *floor, const Area *area, Direction side);

/* The panel_steps() to the nearest of a generated area's doorways. */
int floor_steps_from_doorways(const Floor *floor, const Area *area, Panel panel);

Terrain door_terrain(Door door);
