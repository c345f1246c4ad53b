/* All that the room map's listener heard while one map was made, kept so that the map can be shown
 * as it stood at any step. Rooms that are equally far from the start are measured in one step. */
#pragma once

#include <limits.h>

#include "techniques/room_map.h"

enum { NEVER = INT_MAX };

/* The step at which each thing happened to a room, or NEVER. */
typedef struct {
    int made_at, shut_at, key_at, chest_at, measured_at, exit_at, stub_at;
    int door_at[DIRECTION_COUNT];

    int distance;    /* in doors from the start */
    int key_room;    /* of a locked room: where the key that allowed it lay. Otherwise NO_ROOM */
    bool shares_key; /* an earlier lock was allowed by the same key, as only no guard permits */
    bool keyless;    /* it stays locked if the keys are spent on the other locks first */
} RoomHistory;

/* Starts zeroed. */
typedef struct {
    RoomMapRules rules;
    RoomMap map;        /* as it ended */
    RoomHistory *rooms; /* by number */
    MapStep *steps;
    int step_count;
    int loops, locks, keys; /* as it ended */
} MapHistory;

/* Makes a map, and listens. */
void map_history_make(MapHistory *history, const RoomMapRules *rules, Random random);

/* A map whose making nobody heard: its one step is the crop. The rooms are copied. */
void map_history_adopt(MapHistory *history, const Room *rooms, int count);

void map_history_free(MapHistory *history);

/* How many more locks there are than keys, counting those carried in. */
int map_history_shortfall(const MapHistory *history);
bool map_history_exit_is_keyless(const MapHistory *history);

/* A room's record as it stood at a step, with its place as it was after the crop. */
Room map_history_room(const MapHistory *history, int number, int step);
