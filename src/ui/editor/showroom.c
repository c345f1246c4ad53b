#include "ui/editor/showroom.h"

#include <stdio.h>

#include "base/memory.h"
#include "files/levels/piece.h"
#include "files/levels/room_file.h"
#include "game/game.h"
#include "game/model/floor.h"

/* A den by choice, since an offer clears the floor round itself. */
static const Area *area_to_show(const Floor *floor, bool arena)
{
    const Area *chosen = floor->areas;

    for (const Area *area = floor->areas; area < floor->areas + floor->area_count; area++) {
        if (area->purpose == (arena ? PURPOSE_BOSS : PURPOSE_DEN))
            return area;
        if (area->purpose == PURPOSE_LAIR)
            chosen = area;
    }
    return chosen;
}

/* The player stands just inside a doorway. */
static Grid pieces_of_area(const Game *game, const Area *area)
{
    const Floor *floor = &game->floor;
    Box box = floor_area_box(floor, area);
    LevelItem items[MAX_ITEMS];
    LevelCreature creatures[MAX_CREATURES];
    Level level = {.terrain = floor_window(floor, floor->terrain, box),
                   .hazards = floor_window(floor, floor->hazards, box),
                   .items = items,
                   .creatures = creatures};

    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (area->room.doors[side])
            level.player = box_inside(box, floor_threshold(floor, area, side));
    }
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (box_holds(box, item->at) && item->kind <= ITEM_RELIC)
            items[level.item_count++] =
                (LevelItem){item->kind, item->relic, box_inside(box, item->at)};
    }
    for (int i = 0; i < game->creature_count; i++) {
        if (box_holds(box, game->creatures[i].at))
            creatures[level.creature_count++] =
                (LevelCreature){game->creatures[i].kind, box_inside(box, game->creatures[i].at)};
    }
    return pieces_of_level(&level);
}

Showroom showroom_build(const RoomTemplate *room, const Content *content, int number)
{
    const FloorRules *suited[FLOOR_COUNT];
    int count = 0;

    for (int i = 0; i < FLOOR_COUNT; i++) {
        if (room_suits(room, &content->floors[i]))
            suited[count++] = &content->floors[i];
    }
    if (count == 0)
        return (Showroom){.floor = content->floors};

    Showroom showroom = {.floor = suited[number % count]};
    Content *house = memory_new(1, sizeof *house);
    Game *game = memory_new(1, sizeof *game);
    Setup setup = {.difficulty = DIFFICULTY_NORMAL};

    *house = *content;
    house->floors[0] = *showroom.floor;
    house->floors[0].theme =
        (AreaTheme){showroom.floor->theme.number, {[STYLE_TEMPLATE] = 1}, room, 1};
    snprintf(setup.seed, sizeof setup.seed, "showroom %d", number);
    game_begin_run(game, house, &setup);
    showroom.pieces = pieces_of_area(game, area_to_show(&game->floor, room->arena));
    free(game);
    free(house);
    return showroom;
}
