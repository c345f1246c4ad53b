#include "verify/route.h"

#include "game/model/floor.h"
#include "game/model/item.h"

static Breach unless_reached(const Distances *distances, Panel target, const char *cause)
{
    return distances_steps(distances, target) == UNREACHED ? (Breach){cause, target} : NO_BREACH;
}

static Breach find_terrain_cut_off(const Distances *distances, const Game *game)
{
    Box box = distances->box;
    Breach breach = NO_BREACH;

    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width && !breach.cause; x++) {
            Panel panel = {x, y};
            Terrain terrain = floor_terrain(&game->floor, panel);

            if (terrain == TERRAIN_STAIRS)
                breach = unless_reached(distances, panel, "the stairs are cut off");
            else if (terrain_is_doorway(terrain))
                breach = unless_reached(distances, panel, "a doorway is cut off");
            else if (terrain == TERRAIN_PLINTH && !item_at(game, panel))
                breach = (Breach){"a plinth has nothing on it", panel};
        }
    }
    return breach;
}

/* Joining is mutual, so the walk may start from any one of the panels that must be joined. */
static Panel starting_panel(const Game *game, const Area *area)
{
    Direction side = NORTH;

    if (box_holds(floor_area_box(&game->floor, area), game->player.at))
        return game->player.at;
    while (side < WEST && area->room.doors[side] == DOOR_NONE)
        side++;
    return floor_threshold(&game->floor, area, side);
}

/* In hand, or still to be taken. */
static bool has_a_key(const Game *game)
{
    bool found = game->player.keys > 0;

    for (int i = 0; i < game->item_count; i++)
        found |= game->items[i].kind == ITEM_KEY;
    return found;
}

Breach verify_route(Distances *distances, const Game *game, const Area *area, const Chair *chair)
{
    Box box = floor_area_box(&game->floor, area);
    Panel start = starting_panel(game, area);
    Terrain underfoot = floor_terrain(&game->floor, start);

    if (underfoot == TERRAIN_WALL || underfoot == TERRAIN_CHAIR || underfoot == TERRAIN_PLINTH)
        return (Breach){"the player's panel, or the one inside a doorway, is blocked", start};
    distances_begin(distances, &game->floor, box, start, chair);
    distances->opens_secrets = game->setup.mode == MODE_LEVEL;
    distances->opens_locks = game->setup.mode == MODE_LEVEL && has_a_key(game);
    distances_finish(distances);

    Breach breach = find_terrain_cut_off(distances, game);

    for (Direction side = NORTH; side < DIRECTION_COUNT && !breach.cause; side++) {
        if (area->room.doors[side] != DOOR_NONE)
            breach = unless_reached(distances, floor_threshold(&game->floor, area, side),
                                    "the panel inside a doorway is cut off");
    }
    for (int i = 0; i < game->item_count && !breach.cause; i++) {
        if (box_holds(box, game->items[i].at))
            breach = unless_reached(distances, game->items[i].at, "an item is cut off");
    }
    return breach;
}

static bool stands_whole(const Game *game, const Chair *half)
{
    for (const Chair *chair = game->chairs; chair < game->chairs + game->chair_count; chair++) {
        if (panel_equal(chair->at, half->other) && panel_equal(chair->other, half->at))
            return floor_terrain(&game->floor, half->at) == TERRAIN_CHAIR;
    }
    return false;
}

Breach verify_furniture(const Game *game)
{
    for (const Chair *chair = game->chairs; chair < game->chairs + game->chair_count; chair++) {
        if (!stands_whole(game, chair))
            return (Breach){"a chair does not stand on all of its panels", chair->at};
    }
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (item->price > 0 && floor_terrain(&game->floor, item->at) != TERRAIN_PLINTH)
            return (Breach){"a thing for sale lies where a route may cross it", item->at};
    }
    return NO_BREACH;
}
