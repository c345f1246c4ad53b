#include "bot/route.h"

#include "bot/appraisal.h"
#include "game/model/floor.h"
#include "game/model/knowledge.h"

#include <limits.h>

/* In wax: about what it costs to cross a room. */
enum { ROOM_COST = 25 };

/* The rooms that can be come to by known doors, nearest first. */
typedef struct {
    int count;
    const Area *areas[MAX_AREAS];
    int doors_away[MAX_AREAS];
    Direction first_door[MAX_AREAS];
} Reach;

static bool can_pass(const Game *game, bool greedy, Door door)
{
    return door == DOOR_OPEN || (door == DOOR_HIDDEN && greedy) ||
           (door == DOOR_LOCKED && game->player.keys > 0);
}

static Reach find_reach(const Game *game, bool greedy)
{
    const Floor *floor = &game->floor;
    Reach reach = {1, .areas = {floor_area_at(floor, game->player.at)}};
    bool seen[MAX_AREAS] = {false};

    seen[reach.areas[0]->room.number] = true;
    for (int i = 0; i < reach.count; i++) {
        for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
            const Area *beyond = floor_area_beyond(floor, reach.areas[i], side);

            if (!can_pass(game, greedy, known_door(game, reach.areas[i], side)) ||
                seen[beyond->room.number])
                continue;
            seen[beyond->room.number] = true;
            reach.first_door[reach.count] = i == 0 ? side : reach.first_door[i];
            reach.doors_away[reach.count] = reach.doors_away[i] + 1;
            reach.areas[reach.count++] = beyond;
        }
    }
    return reach;
}

static bool is_locked_out(const Game *game, const Area *exit)
{
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        const Area *beyond = floor_area_beyond(&game->floor, exit, side);

        if (beyond && known_door(game, beyond, direction_opposite(side)) == DOOR_LOCKED)
            return game->player.keys == 0;
    }
    return false;
}

/* What going there is worth, less the walk; INT_MIN if there is nothing to go for. */
static int merit_of(const Game *game, bool greedy, const Area *area, int doors_away)
{
    const Area *exit = floor_area_at(&game->floor, game->floor.stairs);
    bool locked_out = is_locked_out(game, exit);
    bool has_key = known_in_room(game, area, ITEM_KEY);
    int onward = locked_out ? 0 : panel_steps(area->room.at, exit->room.at);
    int merit = -ROOM_COST * (doors_away + onward);

    if (area == exit)
        return merit;
    if (area->visited && !has_key)
        return INT_MIN;
    if (has_key)
        merit += ROOM_COST * (locked_out ? MAX_AREAS : 2);
    return merit + (greedy && !area->visited ? appraisal_of_room(game, area->purpose) : 0);
}

bool route_choose(const Game *game, bool greedy, Direction *door)
{
    Reach reach = find_reach(game, greedy);
    int best = INT_MIN;

    for (int i = 1; i < reach.count; i++) {
        int merit = merit_of(game, greedy, reach.areas[i], reach.doors_away[i]);

        if (merit > best) {
            best = merit;
            *door = reach.first_door[i];
        }
    }
    return best > INT_MIN;
}
