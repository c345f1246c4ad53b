#include "ui/overlay/map/history.h"

#include "base/memory.h"

static void hear(void *context, MapStep step)
{
    MapHistory *history = context;
    int count = history->step_count;

    if ((count & (count - 1)) == 0)
        history->steps = memory_resize(history->steps, 2 * (size_t)count + 1, sizeof step);
    history->steps[history->step_count++] = step;
}

static void begin_rooms(MapHistory *history)
{
    history->rooms = memory_new((size_t)history->map.room_count, sizeof *history->rooms);
    for (int number = 0; number < history->map.room_count; number++)
        history->rooms[number] = (RoomHistory){.shut_at = NEVER,
                                               .key_at = NEVER,
                                               .chest_at = NEVER,
                                               .measured_at = NEVER,
                                               .exit_at = NEVER,
                                               .stub_at = NEVER,
                                               .key_room = NO_ROOM};
}

static void note_door(MapHistory *history, MapStep step, int at)
{
    const Room *rooms = history->map.rooms;
    Direction side = panel_bearing(rooms[step.room].at, rooms[step.other].at);

    history->rooms[step.room].door_at[side] = at;
    history->rooms[step.other].door_at[direction_opposite(side)] = at;
}

static void note_step(MapHistory *history, MapStep step, int at)
{
    RoomHistory *room = &history->rooms[step.room];
    int *const TIMES[MAP_STEP_KIND_COUNT] = {
        [MAP_STEP_GREW] = &room->made_at,   [MAP_STEP_LOCKED] = &room->shut_at,
        [MAP_STEP_HIDDEN] = &room->shut_at, [MAP_STEP_KEY] = &room->key_at,
        [MAP_STEP_CHEST] = &room->chest_at, [MAP_STEP_MEASURED] = &room->measured_at,
        [MAP_STEP_EXIT] = &room->exit_at,   [MAP_STEP_STUB] = &room->stub_at,
    };

    history->loops += step.kind == MAP_STEP_JOINED;
    if (step.kind == MAP_STEP_GREW || step.kind == MAP_STEP_JOINED)
        note_door(history, step, at);
    else if (step.kind == MAP_STEP_MEASURED)
        room->distance = step.other;
    else if (step.kind == MAP_STEP_LOCKED)
        room->key_room = step.other;
    if (TIMES[step.kind])
        *TIMES[step.kind] = at;
}

static bool measures_alike(MapStep a, MapStep b)
{
    return a.kind == MAP_STEP_MEASURED && b.kind == MAP_STEP_MEASURED && a.other == b.other;
}

static void note_steps(MapHistory *history)
{
    int kept = 0;

    for (int heard = 0; heard < history->step_count; heard++) {
        MapStep step = history->steps[heard];

        if (kept == 0 || !measures_alike(history->steps[kept - 1], step))
            history->steps[kept++] = step;
        note_step(history, step, kept - 1);
    }
    history->step_count = kept;
}

/* Locks are matched with keys in order, so two that share a key come one after the other. */
static void match_locks(MapHistory *history)
{
    int last_key_room = NO_ROOM;

    for (int number = 0; number < history->map.room_count; number++) {
        RoomHistory *room = &history->rooms[number];

        history->keys += history->map.rooms[number].key;
        if (room->key_room == NO_ROOM)
            continue;
        history->locks++;
        room->shares_key = room->key_room == last_key_room;
        last_key_room = room->key_room;
    }
}

/* The worst order of spending leaves the exit until last, and before it the newest locks. */
static void find_keyless(MapHistory *history)
{
    int left = map_history_shortfall(history);

    for (int pass = 0; pass < 2; pass++) {
        for (int number = history->map.room_count - 1; number > 0 && left > 0; number--) {
            RoomHistory *room = &history->rooms[number];

            if (room->key_room != NO_ROOM && (room->exit_at != NEVER) == (pass == 0)) {
                room->keyless = true;
                left--;
            }
        }
    }
}

void map_history_make(MapHistory *history, const RoomMapRules *rules, Random random)
{
    map_history_free(history);
    history->rules = *rules;
    history->map = room_map_make(rules, random, &(MapListener){hear, history});
    begin_rooms(history);
    note_steps(history);
    match_locks(history);
    find_keyless(history);
}

void map_history_adopt(MapHistory *history, const Room *rooms, int count)
{
    RoomMap *map = &history->map;

    map_history_free(history);
    map->room_count = count;
    map->rooms = memory_new((size_t)count, sizeof *rooms);
    history->rooms = memory_new((size_t)count, sizeof *history->rooms);
    for (int number = 0; number < count; number++) {
        map->rooms[number] = rooms[number];
        map->width = int_max(map->width, rooms[number].at.x + 1);
        map->height = int_max(map->height, rooms[number].at.y + 1);
        history->rooms[number] = (RoomHistory){.measured_at = NEVER, .key_room = NO_ROOM};
    }
    hear(history, (MapStep){MAP_STEP_CROPPED, 0, NO_ROOM});
}

void map_history_free(MapHistory *history)
{
    room_map_free(&history->map);
    free(history->rooms);
    free(history->steps);
    *history = (MapHistory){0};
}

int map_history_shortfall(const MapHistory *history)
{
    return int_max(0, history->locks - history->keys - history->rules.keys_carried);
}

bool map_history_exit_is_keyless(const MapHistory *history)
{
    for (int number = 0; number < history->map.room_count; number++) {
        if (history->rooms[number].keyless && history->map.rooms[number].type == ROOM_EXIT)
            return true;
    }
    return false;
}

Room map_history_room(const MapHistory *history, int number, int step)
{
    const RoomHistory *times = &history->rooms[number];
    Room room = history->map.rooms[number];

    if (step == history->step_count - 1)
        return room;
    room.stub = times->stub_at <= step;
    room.key = times->key_at <= step && !room.stub;
    room.key_room = times->shut_at <= step ? room.key_room : NO_ROOM;
    room.chest = times->chest_at <= step;
    if ((room.type == ROOM_EXIT && times->exit_at > step) ||
        (room.type == ROOM_SECRET && times->shut_at > step))
        room.type = ROOM_NORMAL;
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (times->door_at[side] > step) {
            room.doors[side] = DOOR_NONE;
        } else if (room.doors[side] > DOOR_OPEN) {
            const Room *beyond = room_map_at(&history->map, panel_toward(room.at, side));

            if (int_min(times->shut_at, history->rooms[beyond->number].shut_at) > step)
                room.doors[side] = DOOR_OPEN;
        }
    }
    return room;
}
