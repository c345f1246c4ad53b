#include "game/rules/door.h"

#include "game/model/floor.h"

static void open_side(Floor *floor, const Area *area, Direction side)
{
    Panel doorway = floor_doorway(floor, area, side);

    floor_area_to_change(floor, doorway)->room.doors[side] = DOOR_OPEN;
    floor_set_terrain(floor, doorway, TERRAIN_OPEN_DOOR);
}

/* A level's doorway stands alone. */
static void open_door(Floor *floor, Panel doorway)
{
    const Area *area = floor_area_at(floor, doorway);

    floor_set_terrain(floor, doorway, TERRAIN_OPEN_DOOR);
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        const Area *beyond = floor_area_beyond(floor, area, side);

        if (beyond && area->room.doors[side] &&
            panel_equal(doorway, floor_doorway(floor, area, side))) {
            open_side(floor, area, side);
            open_side(floor, beyond, direction_opposite(side));
        }
    }
}

bool door_unlock(Game *game, Panel doorway)
{
    if (game->player.keys == 0)
        return false;
    game->player.keys--;
    open_door(&game->floor, doorway);
    game_tell(game, (Event){EVENT_DOOR_UNLOCKED, .at = doorway});
    return true;
}

void door_open_secret(Game *game, Panel doorway)
{
    open_door(&game->floor, doorway);
    game_tell(game, (Event){EVENT_SECRET_OPENED, .at = doorway});
}
