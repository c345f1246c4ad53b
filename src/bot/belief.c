#include "bot/belief.h"

#include <stddef.h>

#include "game/model/floor.h"
#include "game/model/knowledge.h"

enum { MARGIN = 4 };

/* Copies what is remembered of a box, and guesses at the rest. */
static void recall(Floor *believed, const Game *game, Box box, Box guessed_floor)
{
    const Floor *floor = &game->floor;

    for (int y = box.y; y < box.y + box.height; y++) {
        int from = floor_index(floor, (Panel){box.x, y});
        int to = floor_index(believed, (Panel){box.x, y});

        for (int x = 0; x < box.width; x++) {
            uint8_t memory = floor->memory[from + x];

            believed->memory[to + x] = memory;
            if (memory != TERRAIN_UNKNOWN) {
                /* A plinth comes with its item, if that is still there. */
                believed->terrain[to + x] = memory == TERRAIN_PLINTH ? TERRAIN_FLOOR : memory;
                believed->hazards[to + x] = floor->hazards[from + x];
            } else if (box_holds(guessed_floor, (Panel){box.x + x, y})) {
                believed->terrain[to + x] = TERRAIN_FLOOR;
            }
        }
    }
}

static Area *add_area(Floor *believed, const Game *game, const Area *area)
{
    Box box = floor_area_box(&game->floor, area);
    Box inside = game_has_rooms(game) ? box_grown(box, -1) : box;
    Area *added = &believed->areas[believed->area_count++];

    *added = (Area){.room = {area->room.at, .type = ROOM_NORMAL}, .visited = area->visited};
    recall(believed, game, box_overlap(box, believed->bounds), inside);
    return added;
}

static void add_door(Floor *believed, Area *area, Direction side, Door door, int along)
{
    area->room.doors[side] = door;
    area->doorway_along[side] = along;
    floor_set_terrain(believed, floor_doorway(believed, area, side), door_terrain(door));
}

static void believe_floor(Floor *believed, const Game *game)
{
    const Floor *floor = &game->floor;
    const Area *here = floor_area_at(floor, game->player.at);

    memcpy(believed, floor, offsetof(Floor, areas));
    believed->bounds = box_overlap(box_grown(floor_area_box(floor, here), MARGIN), floor->bounds);
    believed->area_count = 0;

    size_t panels = (size_t)believed->bounds.width * (size_t)believed->bounds.height;

    memset(believed->terrain, TERRAIN_WALL, panels);
    memset(believed->hazards, HAZARD_NONE, panels);
    memset(believed->memory, TERRAIN_WALL, panels);

    Area *room = add_area(believed, game, here);

    if (known_terrain(game, floor->stairs) == TERRAIN_STAIRS)
        room->room.type = here->room.type;
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        Door door = known_door(game, here, side);

        if (door == DOOR_NONE)
            continue;

        Area *beyond = add_area(believed, game, floor_area_beyond(floor, here, side));

        add_door(believed, room, side, door, here->doorway_along[side]);
        add_door(believed, beyond, direction_opposite(side), door, here->doorway_along[side]);
    }
}

static void add_creature(Game *belief, const Creature *creature)
{
    Creature *added = &belief->creatures[belief->creature_count++];

    *added = *creature;
    /* The chair that it will kick may be out of sight. Then its marks count as a plain blow. */
    if (added->intent == INTENT_HURL &&
        floor_terrain(&belief->floor, added->origin) != TERRAIN_CHAIR)
        added->intent = INTENT_STRIKE;
}

void belief_form(Game *belief, const Game *game)
{
    memcpy(belief, game, offsetof(Game, item_count));
    memset(&belief->random, 0, sizeof belief->random);
    belief->observer = NULL;
    belief->has_flight = false;
    belief->lodger_in = 0;
    belief->item_count = belief->creature_count = belief->chair_count = belief->event_count = 0;
    believe_floor(&belief->floor, game);
    for (int i = 0; i < game->item_count; i++) {
        const Item *item = &game->items[i];

        if (floor_area_at(&belief->floor, item->at) && known_item(game, item)) {
            belief->items[belief->item_count++] = *item;
            floor_set_terrain(&belief->floor, item->at, floor_terrain(&game->floor, item->at));
        }
    }
    for (const Chair *chair = game->chairs; chair < game->chairs + game->chair_count; chair++) {
        if (floor_terrain(&belief->floor, chair->at) == TERRAIN_CHAIR)
            belief->chairs[belief->chair_count++] = *chair;
    }
    for (int i = 0; i < game->creature_count; i++) {
        const Creature *creature = &game->creatures[i];

        if (known_as_chair(game, creature) && floor_area_at(&belief->floor, creature->at))
            floor_set_terrain(&belief->floor, creature->at, TERRAIN_CHAIR);
    }
    for (int i = 0; i < game->creature_count; i++) {
        const Creature *creature = &game->creatures[i];

        if (known_creature(game, creature) && floor_area_at(&belief->floor, creature->at))
            add_creature(belief, creature);
    }
}
