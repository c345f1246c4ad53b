#include "techniques/room_map.h"

#include <limits.h>

#include "base/memory.h"
#include "techniques/room_map_growth.h"

/* What furnishing has placed so far. The nth lock is matched with the nth key. */
typedef struct {
    int *key_rooms;
    int keys, locks, secrets;
} Furnishing;

static void shut_dead_end(MapDraft *draft, Room *room, Door door)
{
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (room->doors[side] == DOOR_NONE)
            continue;
        Room *beyond = &draft->map.rooms[draft->links[room->number].beyond[side]];

        room->doors[side] = beyond->doors[direction_opposite(side)] = door;
    }
}

/* Returns whether the room was shut. */
static bool draw_shut_door(MapDraft *draft, Furnishing *placed, Room *room)
{
    const RoomMapRules *rules = draft->rules;
    bool may_lock = placed->keys > (rules->guard ? placed->locks : 0);
    bool may_hide = placed->secrets < rules->limit - 2; /* the start and an exit stay in sight */
    bool locks = random_chance(&draft->random, rules->lock_chance);
    bool hides = random_chance(&draft->random, rules->secret_chance);

    if (may_lock && locks) {
        room->key_room = placed->key_rooms[int_min(placed->locks++, placed->keys - 1)];
        shut_dead_end(draft, room, DOOR_LOCKED);
        room_map_tell(draft, MAP_STEP_LOCKED, room->number, room->key_room);
        return true;
    }
    if (may_hide && hides) {
        placed->secrets++;
        room->type = ROOM_SECRET;
        shut_dead_end(draft, room, DOOR_HIDDEN);
        room_map_tell(draft, MAP_STEP_HIDDEN, room->number, NO_ROOM);
        return true;
    }
    return false;
}

static void furnish(MapDraft *draft, Furnishing *placed, Room *room)
{
    bool is_dead_end = room->type != ROOM_START && room_door_count(room) == 1;
    bool is_shut = is_dead_end && draw_shut_door(draft, placed, room);

    room->key = random_chance(&draft->random, draft->rules->key_chance) && !is_shut;
    if (room->key) {
        placed->key_rooms[placed->keys++] = room->number;
        room_map_tell(draft, MAP_STEP_KEY, room->number, NO_ROOM);
    }
    room->chest = random_chance(&draft->random, draft->rules->chest_chance);
    if (room->chest)
        room_map_tell(draft, MAP_STEP_CHEST, room->number, NO_ROOM);
}

/* Breadth first. A distance of 0 means "not met yet" for every room but the start. */
static void measure_distances(MapDraft *draft)
{
    Room *rooms = draft->map.rooms;
    int *queue = memory_new((size_t)draft->map.room_count, sizeof *queue);
    int queued = 1;

    for (int next = 0; next < queued; next++) {
        const Room *room = &rooms[queue[next]];

        room_map_tell(draft, MAP_STEP_MEASURED, room->number, room->distance);
        for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
            int beyond = draft->links[room->number].beyond[side];

            if (room->doors[side] != DOOR_NONE && beyond != 0 && rooms[beyond].distance == 0) {
                rooms[beyond].distance = room->distance + 1;
                queue[queued++] = beyond;
            }
        }
    }
    free(queue);
}

static void choose_exit(MapDraft *draft)
{
    Room *rooms = draft->map.rooms;
    int furthest = 0;
    int furthest_locked = 0;

    for (int number = 1; number < draft->map.room_count; number++) {
        const Room *room = &rooms[number];

        if (room->type != ROOM_SECRET && room->distance > rooms[furthest].distance)
            furthest = number;
        if (room->key_room != NO_ROOM && room->distance > rooms[furthest_locked].distance)
            furthest_locked = number;
    }
    bool is_suitable = 2 * rooms[furthest_locked].distance >= rooms[furthest].distance;
    int chosen = is_suitable ? furthest_locked : furthest;

    rooms[chosen].type = ROOM_EXIT;
    room_map_tell(draft, MAP_STEP_FURTHEST, furthest, NO_ROOM);
    room_map_tell(draft, MAP_STEP_EXIT, chosen, furthest);
}

static void settle_keys(MapDraft *draft, const Furnishing *placed)
{
    int needed = placed->locks - draft->rules->keys_carried;

    for (int i = 0; i < placed->keys; i++) {
        Room *room = &draft->map.rooms[placed->key_rooms[i]];

        room->key = i < needed;
        room->stub = !room->key;
        room_map_tell(draft, room->key ? MAP_STEP_KEPT : MAP_STEP_STUB, room->number, NO_ROOM);
    }
}

static void crop(MapDraft *draft)
{
    RoomMap *map = &draft->map;
    Panel low = {0, 0};
    Panel high = {0, 0};

    for (int number = 0; number < map->room_count; number++) {
        Panel at = map->rooms[number].at;

        low = (Panel){int_min(low.x, at.x), int_min(low.y, at.y)};
        high = (Panel){int_max(high.x, at.x), int_max(high.y, at.y)};
    }
    map->width = high.x - low.x + 1;
    map->height = high.y - low.y + 1;
    map->numbers = memory_new((size_t)map->width * (size_t)map->height, sizeof *map->numbers);
    for (int i = 0; i < map->width * map->height; i++)
        map->numbers[i] = NO_ROOM;
    for (int number = 0; number < map->room_count; number++) {
        Panel *at = &map->rooms[number].at;

        *at = (Panel){at->x - low.x, at->y - low.y};
        map->numbers[at->y * map->width + at->x] = number;
    }
    room_map_tell(draft, MAP_STEP_CROPPED, 0, NO_ROOM);
}

RoomMapRules room_map_rules(int limit)
{
    return (RoomMapRules){.limit = limit,
                          .door_chance = 45,
                          .lock_chance = 40,
                          .secret_chance = 30,
                          .key_chance = 16,
                          .chest_chance = int_max(1, 100 / int_max(1, limit)),
                          .guard = true};
}

bool room_map_validate(const RoomMapRules *rules, Error *error)
{
    return error_unless_within(error, "limit", rules->limit, ROOM_LIMIT_LOW, ROOM_LIMIT_HIGH) &&
           error_unless_within(error, "keys_carried", rules->keys_carried, 0, INT_MAX);
}

RoomMap room_map_make(const RoomMapRules *rules, Random random, const MapListener *listener)
{
    Error unread;

    if (!room_map_validate(rules, &unread))
        return (RoomMap){0};

    size_t limit = (size_t)rules->limit;
    MapDraft draft = {rules, listener, random, .map.rooms = memory_new(limit, sizeof(Room)),
                      .links = memory_new(limit, sizeof(RoomLinks))};
    Furnishing placed = {.key_rooms = memory_new(limit, sizeof(int))};

    room_map_grow(&draft);
    for (int number = 0; number < draft.map.room_count; number++)
        furnish(&draft, &placed, &draft.map.rooms[number]);
    measure_distances(&draft);
    choose_exit(&draft);
    if (rules->guard)
        settle_keys(&draft, &placed);
    crop(&draft);

    free(placed.key_rooms);
    free(draft.links);
    return draft.map;
}

void room_map_free(RoomMap *map)
{
    free(map->rooms);
    free(map->numbers);
    *map = (RoomMap){0};
}

const Room *room_map_at(const RoomMap *map, Panel at)
{
    if (!box_holds((Box){0, 0, map->width, map->height}, at))
        return NULL;
    int number = map->numbers[at.y * map->width + at.x];

    return number == NO_ROOM ? NULL : &map->rooms[number];
}

int room_door_count(const Room *room)
{
    int count = 0;

    for (Direction side = NORTH; side < DIRECTION_COUNT; side++)
        count += room->doors[side] != DOOR_NONE;
    return count;
}

bool room_has_door(const Room *room, Door door)
{
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (room->doors[side] == door)
            return true;
    }
    return false;
}

const char *room_type_name(RoomType type)
{
    static const char *const NAMES[ROOM_TYPE_COUNT] = {"start", "normal", "exit", "secret"};

    return NAMES[type];
}
