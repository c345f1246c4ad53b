#include "game/model/floor.h"

#include <assert.h>

Grid floor_window(const Floor *floor, const uint8_t *plane, Box box)
{
    return (Grid){(uint8_t *)&plane[floor_index(floor, (Panel){box.x, box.y})], box.width,
                  box.height, floor->bounds.width};
}

static const Area *area_in_place(const Floor *floor, Panel place)
{
    for (int i = 0; i < floor->area_count; i++) {
        if (panel_equal(floor->areas[i].room.at, place))
            return &floor->areas[i];
    }
    return NULL;
}

const Area *floor_area_at(const Floor *floor, Panel panel)
{
    if (!floor_holds(floor, panel))
        return NULL;
    return area_in_place(floor, (Panel){panel.x / floor->area_width, panel.y / floor->area_height});
}

Area *floor_area_to_change(Floor *floor, Panel panel)
{
    const Area *area = floor_area_at(floor, panel);

    assert(area);
    return &floor->areas[area - floor->areas];
}

const Area *floor_area_beyond(const Floor *floor, const Area *area, Direction side)
{
    return area_in_place(floor, panel_toward(area->room.at, side));
}

Panel floor_doorway(const Floor *floor, const Area *area, Direction side)
{
    Box box = floor_area_box(floor, area);
    int along = area->doorway_along[side];

    if (side == NORTH || side == SOUTH)
        return (Panel){box.x + along, side == NORTH ? box.y : box.y + box.height - 1};
    return (Panel){side == WEST ? box.x : box.x + box.width - 1, box.y + along};
}

Panel floor_threshold(const Floor *floor, const Area *area, Direction side)
{
    return panel_toward(floor_doorway(floor, area, side), direction_opposite(side));
}

int floor_steps_from_doorways(const Floor *floor, const Area *area, Panel panel)
{
    int least = floor->area_width + floor->area_height;

    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (area->room.doors[side])
            least = int_min(least, panel_steps(panel, floor_doorway(floor, area, side)));
    }
    return least;
}

Terrain door_terrain(Door door)
{
    static const Terrain TERRAINS[] = {[DOOR_NONE] = TERRAIN_WALL,
                                       [DOOR_OPEN] = TERRAIN_OPEN_DOOR,
                                       [DOOR_LOCKED] = TERRAIN_LOCKED_DOOR,
                                       [DOOR_HIDDEN] = TERRAIN_HIDDEN_DOOR};

    return TERRAINS[door];
}
