#include "techniques/room_map_growth.h"

#include "base/memory.h"

enum { SLOTS_PER_ROOM = 4 };

typedef struct {
    int room;
    Direction direction;
} Side;

typedef struct {
    MapDraft *draft;
    /* A hash table of the rooms by position. A grid with space for growth in any direction would
     * be quadratic in the limit. */
    int *slots;
    int slot_count;
    Side *sides; /* every side that may still face nothing, to resume from */
    int side_count;
} Growth;

/* The slot that holds the number of the room at a position, or the NO_ROOM where it would go. */
static int *slot_for(const Growth *growth, Panel at)
{
    const Room *rooms = growth->draft->map.rooms;
    Random hash = {(uint64_t)(uint32_t)at.x << 32 | (uint32_t)at.y};
    int slot = random_below(&hash, growth->slot_count);

    while (growth->slots[slot] != NO_ROOM && !panel_equal(rooms[growth->slots[slot]].at, at))
        slot = (slot + 1) % growth->slot_count;
    return &growth->slots[slot];
}

static Panel position_beyond(const Growth *growth, Side side)
{
    return panel_toward(growth->draft->map.rooms[side.room].at, side.direction);
}

static int add_room(Growth *growth, Panel at, RoomType type)
{
    RoomMap *map = &growth->draft->map;
    int number = map->room_count++;

    *slot_for(growth, at) = number;
    map->rooms[number] = (Room){.at = at, .type = type, .number = number, .key_room = NO_ROOM};
    for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++)
        growth->sides[growth->side_count++] = (Side){number, direction};
    return number;
}

static void open_side(MapDraft *draft, Side side, int beyond)
{
    draft->map.rooms[side.room].doors[side.direction] = DOOR_OPEN;
    draft->links[side.room].beyond[side.direction] = beyond;
}

static void add_door(Growth *growth, Side side)
{
    Panel at = position_beyond(growth, side);
    int beyond = *slot_for(growth, at);

    if (beyond == NO_ROOM) {
        beyond = add_room(growth, at, ROOM_NORMAL);
        room_map_tell(growth->draft, MAP_STEP_GREW, beyond, side.room);
    } else {
        room_map_tell(growth->draft, MAP_STEP_JOINED, side.room, beyond);
    }
    open_side(growth->draft, side, beyond);
    open_side(growth->draft, (Side){beyond, direction_opposite(side.direction)}, side.room);
}

static bool is_full(const MapDraft *draft)
{
    return draft->map.room_count == draft->rules->limit;
}

static void draw_doors(Growth *growth, int room)
{
    MapDraft *draft = growth->draft;
    /* The limit can cut the drawing short, so no side may always come first. */
    Direction first = (Direction)random_below(&draft->random, DIRECTION_COUNT);

    for (int turn = 0; turn < DIRECTION_COUNT && !is_full(draft); turn++) {
        Direction direction = direction_turned(first, turn);

        if (draft->map.rooms[room].doors[direction] == DOOR_NONE &&
            random_chance(&draft->random, draft->rules->door_chance))
            add_door(growth, (Side){room, direction});
    }
}

/* Each side is drawn at most once in a whole growth, and the outermost room always has one free. */
static void resume(Growth *growth)
{
    Side side;

    do {
        int drawn = random_below(&growth->draft->random, growth->side_count);

        side = growth->sides[drawn];
        growth->sides[drawn] = growth->sides[--growth->side_count];
    } while (*slot_for(growth, position_beyond(growth, side)) != NO_ROOM);
    room_map_tell(growth->draft, MAP_STEP_RESUMED, side.room, NO_ROOM);
    add_door(growth, side);
}

void room_map_grow(MapDraft *draft)
{
    Growth growth = {.draft = draft, .slot_count = SLOTS_PER_ROOM * draft->rules->limit};

    growth.slots = memory_new((size_t)growth.slot_count, sizeof *growth.slots);
    growth.sides = memory_new((size_t)draft->rules->limit, DIRECTION_COUNT * sizeof *growth.sides);
    for (int slot = 0; slot < growth.slot_count; slot++)
        growth.slots[slot] = NO_ROOM;

    room_map_tell(draft, MAP_STEP_STARTED, add_room(&growth, (Panel){0, 0}, ROOM_START), NO_ROOM);
    for (int room = 0; !is_full(draft); room++) {
        if (room == draft->map.room_count)
            resume(&growth);
        draw_doors(&growth, room);
    }
    free(growth.slots);
    free(growth.sides);
}
