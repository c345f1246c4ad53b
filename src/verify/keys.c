#include "verify/keys.h"

#include "game/model/floor.h"

enum { ROOMS_FOR_A_LOCK_AND_A_CHEST = 3 };

/* The least that it takes to come to an area from the start. */
typedef enum { WAY_OPEN, WAY_LOCKED, WAY_HIDDEN, WAY_NONE } Way;

static Way way_through(const Floor *floor, const Area *area, Direction side)
{
    if (area->room.doors[side] == DOOR_NONE)
        return WAY_NONE;

    Panel doorway = floor_doorway(floor, area, side);
    Terrain terrain = floor_terrain(floor, doorway);

    if (terrain != floor_terrain(floor, panel_toward(doorway, side)))
        return WAY_NONE;
    switch (terrain) {
    case TERRAIN_OPEN_DOOR:
        return WAY_OPEN;
    case TERRAIN_LOCKED_DOOR:
        return WAY_LOCKED;
    case TERRAIN_HIDDEN_DOOR:
        return WAY_HIDDEN;
    default:
        return WAY_NONE;
    }
}

/* Returns whether a better way was found to any of the area's neighbours. */
static bool pass_ways_on(const Floor *floor, int number, Way *ways)
{
    const Area *area = &floor->areas[number];
    bool improved = false;

    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        Way way = (Way)int_max((int)ways[number], (int)way_through(floor, area, side));
        const Area *beyond = way == WAY_NONE ? NULL : floor_area_beyond(floor, area, side);

        if (beyond && way < ways[beyond - floor->areas]) {
            ways[beyond - floor->areas] = way;
            improved = true;
        }
    }
    return improved;
}

static void find_ways(const Floor *floor, Way *ways)
{
    for (int i = 0; i < MAX_AREAS; i++)
        ways[i] = i == 0 ? WAY_OPEN : WAY_NONE;
    for (bool improved = true; improved;) {
        improved = false;
        for (int i = 0; i < floor->area_count; i++)
            improved |= pass_ways_on(floor, i, ways);
    }
}

static Way way_to(const Floor *floor, const Way *ways, Panel panel)
{
    const Area *area = floor_area_at(floor, panel);

    return area ? ways[area - floor->areas] : WAY_NONE;
}

typedef struct {
    int count;
    Panel last;
} Tally;

static Breach count_locks(const Floor *floor, const Way *ways, Tally *locks)
{
    for (int i = 0; i < floor->area_count; i++) {
        /* Two of the four sides meet each door once. */
        for (Direction side = EAST; side <= SOUTH; side++) {
            if (way_through(floor, &floor->areas[i], side) != WAY_LOCKED)
                continue;
            *locks = (Tally){locks->count + 1, floor_doorway(floor, &floor->areas[i], side)};
            if (ways[i] > WAY_LOCKED)
                return (Breach){"a lock cannot be come to but by a secret room", locks->last};
        }
    }
    return NO_BREACH;
}

static Breach count_keys(const Game *game, const Way *ways, Tally *keys)
{
    for (int i = 0; i < game->item_count; i++) {
        if (game->items[i].kind != ITEM_KEY)
            continue;
        *keys = (Tally){keys->count + 1, game->items[i].at};
        if (way_to(&game->floor, ways, keys->last) != WAY_OPEN)
            return (Breach){"a key lies behind a locked or hidden door", keys->last};
    }
    return NO_BREACH;
}

static Breach unless_stocked(const Game *game, int locks)
{
    if (!game_event(game, EVENT_FLOOR_ENTERED) ||
        game->floor.area_count < ROOMS_FOR_A_LOCK_AND_A_CHEST)
        return NO_BREACH;
    if (locks == 0)
        return (Breach){"the floor has no lock", game->player.at};
    for (int i = 0; i < game->item_count; i++) {
        if (game->items[i].kind == ITEM_CHEST)
            return NO_BREACH;
    }
    return (Breach){"the floor has no chest", game->player.at};
}

Breach verify_keys(const Game *game)
{
    const Floor *floor = &game->floor;
    Way ways[MAX_AREAS];
    Tally locks = {0};
    Tally lying = {0, game->player.at};

    find_ways(floor, ways);
    if (way_to(floor, ways, floor->stairs) > WAY_LOCKED)
        return (Breach){"the stairs cannot be come to but by a hidden door", floor->stairs};

    Breach breach = count_locks(floor, ways, &locks);

    if (!breach.cause)
        breach = count_keys(game, ways, &lying);
    if (breach.cause)
        return breach;

    int keys = game->player.keys + lying.count;

    if (keys < locks.count)
        return (Breach){"there are more locks than keys", locks.last};
    /* Only keys that were carried in may be left over. */
    if (keys > locks.count && (lying.count > 0 || keys > floor->keys_carried))
        return (Breach){"keys pile up: there are more than locks", lying.last};
    return unless_stocked(game, locks.count);
}
