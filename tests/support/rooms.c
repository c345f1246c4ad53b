#include "support/rooms.h"

#include <stdio.h>

#include "game/model/floor.h"
#include "game/model/light.h"

static const Area *second_room(const Game *game)
{
    return floor_area_beyond(&game->floor, game->floor.areas, EAST);
}

static void strip(Floor *floor, const Area *area)
{
    Box inside = box_grown(floor_area_box(floor, area), -1);

    grid_fill(floor_window(floor, floor->terrain, inside), TERRAIN_FLOOR);
    grid_fill(floor_window(floor, floor->hazards, inside), HAZARD_NONE);
    floor->areas[area->room.number].offered = true;
}

Game *two_rooms(void)
{
    Game *game;
    char seed[16];
    int tried = 0;

    do {
        snprintf(seed, sizeof seed, "%d", tried++);
        game = test_steady_run(seed);
    } while (game->floor.areas[0].room.doors[EAST] != DOOR_OPEN ||
             second_room(game)->room.type == ROOM_EXIT);

    for (int i = 0; i < game->item_count; i++)
        floor_set_terrain(&game->floor, game->items[i].at, TERRAIN_FLOOR);
    strip(&game->floor, game->floor.areas);
    strip(&game->floor, second_room(game));
    game->item_count = game->creature_count = game->lodger_in = 0;
    game->player.at = game->player.left = floor_doorway(&game->floor, game->floor.areas, EAST);
    game->player.has_candle = true;
    test_rules()->floors[0].newcomer_chance = 0;
    test_rules()->house.light = (Range){2, 2};
    light_update(game);
    return game;
}

Panel in_first_room(const Game *game, int x, int y)
{
    return box_outside(floor_area_box(&game->floor, game->floor.areas), (Panel){x, y});
}

void walk(Game *game, const char *moves)
{
    for (; *moves; moves++) {
        game->chair_in = MAX_COUNTDOWN;
        play(game, (char[]){*moves, '\0'});
    }
}

void stand_chairs(Game *game, int count)
{
    strip(&game->floor, game->floor.areas);
    for (int i = 0; i < count; i++)
        floor_set_terrain(&game->floor, in_first_room(game, 2 + i, 2), TERRAIN_CHAIR);
}

Creature *lodge(Game *game, CreatureKind kind)
{
    Panel at;

    assert_true(creature_find_room(game, in_first_room(game, 3, 5), &at));

    Creature *creature = creature_add(game, kind, at);

    creature->native = true;
    creature->stunned = 3;
    return creature;
}

Comeback go_away(Game *game)
{
    do
        walk(game, "e");
    while (!game_event(game, EVENT_AREA_REGENERATED));
    return (Comeback)game_event(game, EVENT_AREA_REGENERATED)->subject;
}

void come_back(Game *game)
{
    while (game->floor.areas[0].status != AREA_OCCUPIED)
        walk(game, "w");
}
