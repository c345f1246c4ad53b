#include "game/validate_floor.h"

#include "game/model/floor.h"

bool validate_level_floor(const Floor *floor, Error *error)
{
    const Room *room = &floor->areas[0].room;

    if (floor->area_count != 1 || !panel_equal(room->at, (Panel){0, 0}) ||
        room_door_count(room) > 0)
        return error_set(error, "a level must be one area, at 0,0 and with no doors");
    return true;
}

static bool validate_door(const Floor *floor, const Area *area, Direction side, Error *error)
{
    const Area *beyond = floor_area_beyond(floor, area, side);
    Direction back = direction_opposite(side);
    Door door = area->room.doors[side];
    int along = area->doorway_along[side];
    int length = side == NORTH || side == SOUTH ? floor->area_width : floor->area_height;

    if (along < 1 || along > length - 2)
        return error_set(error, "its %s door is not between the corners", direction_name(side));
    if (!beyond || beyond->room.doors[back] != door || beyond->doorway_along[back] != along)
        return error_set(error, "its %s door has no match on the other side", direction_name(side));
    if (floor_terrain(floor, floor_doorway(floor, area, side)) != door_terrain(door))
        return error_set(error, "its %s doorway must be '%c'", direction_name(side),
                         door_terrain(door));
    return true;
}

static bool is_doorway_of(const Floor *floor, const Area *area, Panel panel)
{
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (area->room.doors[side] && panel_equal(panel, floor_doorway(floor, area, side)))
            return true;
    }
    return false;
}

static Box within_ring(Box box)
{
    return (Box){box.x + 1, box.y + 1, box.width - 2, box.height - 2};
}

static bool validate_panels(const Floor *floor, const Area *area, Error *error)
{
    static const bool PLAIN_IN_RING[UINT8_MAX + 1] = {[TERRAIN_WALL] = true};
    static const bool PLAIN_INSIDE[UINT8_MAX + 1] = {[TERRAIN_WALL] = true,
                                                     [TERRAIN_FLOOR] = true,
                                                     [TERRAIN_CHAIR] = true,
                                                     [TERRAIN_PLINTH] = true};
    Box box = floor_area_box(floor, area);
    Grid grid = floor_window(floor, floor->terrain, box);

    for (int y = 0; y < box.height; y++) {
        const uint8_t *row = grid_at(grid, (Panel){0, y});
        const bool *plain = y == 0 || y == box.height - 1 ? PLAIN_IN_RING : PLAIN_INSIDE;

        for (int x = 0; x < box.width; x++) {
            if ((x == 0 || x == box.width - 1 ? PLAIN_IN_RING : plain)[row[x]])
                continue;

            Panel panel = box_outside(box, (Panel){x, y});

            if (!is_doorway_of(floor, area, panel) && !panel_equal(panel, floor->stairs))
                return error_set(error, "'%c' does not belong at %d,%d", row[x], panel.x, panel.y);
        }
    }
    return true;
}

static bool validate_area(const Floor *floor, const Area *area, Error *error)
{
    Box box = floor_area_box(floor, area);

    if (floor_area_at(floor, (Panel){box.x, box.y}) != area)
        return error_set(error, "it lies on top of another");
    if ((area->room.type == ROOM_EXIT) != box_holds(within_ring(box), floor->stairs))
        return error_set(error, "the stairs must be in the exit room, and in no other");
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (!area->room.doors[side])
            continue;
        if (!validate_door(floor, area, side, error))
            return false;
        if (panel_equal(floor_threshold(floor, area, side), floor->stairs))
            return error_set(error, "the stairs are just inside a doorway");
    }
    return validate_panels(floor, area, error);
}

static bool areas_are_joined(const Floor *floor)
{
    const Area *reached[MAX_AREAS] = {floor->areas};
    bool is_reached[MAX_AREAS] = {true};
    int count = 1;

    for (int i = 0; i < count; i++) {
        for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
            const Area *beyond =
                reached[i]->room.doors[side] ? floor_area_beyond(floor, reached[i], side) : NULL;

            if (beyond && !is_reached[beyond->room.number]) {
                is_reached[beyond->room.number] = true;
                reached[count++] = beyond;
            }
        }
    }
    return count == floor->area_count;
}

bool validate_generated_floor(const Floor *floor, Error *error)
{
    if (int_min(floor->area_width, floor->area_height) < AREA_LEAST_SIDE ||
        int_max(floor->area_width, floor->area_height) > AREA_MOST_SIDE)
        return error_set(error, "an area's sides must be from %d to %d panels", AREA_LEAST_SIDE,
                         AREA_MOST_SIDE);

    const Area *exit = floor_area_at(floor, floor->stairs);

    if (!exit || exit->room.type != ROOM_EXIT ||
        floor_terrain(floor, floor->stairs) != TERRAIN_STAIRS)
        return error_set(error, "the exit room has no stairs at %d,%d", floor->stairs.x,
                         floor->stairs.y);
    for (int i = 0; i < floor->area_count; i++) {
        if (!validate_area(floor, &floor->areas[i], error))
            return error_prefix(error, "room %d: ", i);
    }
    if (floor->area_count < ROOM_LIMIT_LOW || !areas_are_joined(floor))
        return error_set(error, "a floor must have two rooms or more, all joined by doors");
    return true;
}
