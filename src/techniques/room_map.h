/* The room map: a floor of rooms joined by doors, with loops, locks that can always be opened,
 * secret rooms and a far-off exit.
 *
 *  1. Grow. Each room, in the order in which it was made, draws its doors. A door towards nothing
 *     makes a new room; a door towards a room joins the two, which closes a loop. Growth ends at
 *     exactly the limit, and resumes from a room with a free side if it dies out before.
 *  2. Furnish, in the same order. A dead end may be locked, if a key has been placed that no lock
 *     has matched yet, or else hidden. A room that is not shut may draw a key; any, a chest.
 *  3. Choose the exit: the furthest locked room, if it is at least half as far as the furthest
 *     room that is not secret, or else that room. Ties go to the lowest number.
 *  4. Settle the keys: keep as many as the locks need beyond those carried in. The rest become
 *     stubs, for the game to turn into some small prize.
 *  5. Crop to the bounding box.
 *
 * Only dead ends are ever shut and keys lie only in open rooms, so every key can be had without
 * passing a lock. With a key for each lock, no order of spending them can strand the player.
 *
 * Time and memory are linear in the number of rooms. */
#pragma once

#include "base/error.h"
#include "base/language.h"
#include "base/panel.h"
#include "base/random.h"

C_LINKAGE_BEGIN

enum { ROOM_LIMIT_LOW = 2, ROOM_LIMIT_HIGH = 2500, NO_ROOM = -1 };

typedef enum { DOOR_NONE, DOOR_OPEN, DOOR_LOCKED, DOOR_HIDDEN } Door;

typedef enum { ROOM_START, ROOM_NORMAL, ROOM_EXIT, ROOM_SECRET, ROOM_TYPE_COUNT } RoomType;

/* Plain data, which may be copied out of the map. */
typedef struct {
    Panel at; /* counted in rooms */
    RoomType type;
    int number;                  /* its place in the order of growth; the start is 0 */
    Door doors[DIRECTION_COUNT]; /* the room beyond has the same door on its opposite side */
    bool key, chest;
    bool stub;    /* it drew a key that the floor did not need */
    int distance; /* in doors of any kind from the start, by the shortest way */
    /* For a locked dead end, the number of the room whose key allowed the lock; otherwise NO_ROOM.
     * That key is a stub if one that was carried in stands for it. */
    int key_room;
} Room;

typedef struct {
    int limit; /* from ROOM_LIMIT_LOW to ROOM_LIMIT_HIGH */
    /* Chances in a hundred: of a door for each side, of a lock or a hidden door for each dead end,
     * and of a key or a chest for each room. Below 0 is never, and above 100 is always. */
    int door_chance, lock_chance, secret_chance, key_chance, chest_chance;
    int keys_carried; /* changes which keys become stubs, and nothing else */
    /* Without the guard, one key allows any number of locks, and the keys are not settled. */
    bool guard;
} RoomMapRules;

typedef struct {
    int width, height;
    int room_count;
    Room *rooms;  /* by number */
    int *numbers; /* width x height, row by row: a room's number, or NO_ROOM */
} RoomMap;

typedef enum {
    MAP_STEP_STARTED,  /* `room` is the start */
    MAP_STEP_GREW,     /* `room` was made by a door in `other` */
    MAP_STEP_JOINED,   /* `room` drew a door towards `other`, which was there already */
    MAP_STEP_RESUMED,  /* growth died out, and goes on from `room` */
    MAP_STEP_LOCKED,   /* `room` was locked, as the key in `other` allowed */
    MAP_STEP_HIDDEN,   /* `room` became secret */
    MAP_STEP_KEY,      /* `room` drew a key */
    MAP_STEP_CHEST,    /* `room` drew a chest */
    MAP_STEP_MEASURED, /* `room` is `other` doors from the start; told nearest first */
    MAP_STEP_FURTHEST, /* `room` is the furthest that is not secret */
    MAP_STEP_EXIT,     /* `room` is the exit; `other` is the furthest */
    MAP_STEP_KEPT,     /* the key in `room` stays */
    MAP_STEP_STUB,     /* the key in `room` became a stub */
    MAP_STEP_CROPPED,  /* `room` is the start, which moved from 0,0 with all the rest */
    MAP_STEP_KIND_COUNT
} MapStepKind;

typedef struct {
    MapStepKind kind;
    int room, other;
} MapStep;

typedef struct {
    void (*hear)(void *context, MapStep step);
    void *context;
} MapListener;

/* Guarded, with no keys carried, and with chances that give about one chest a floor and, at 20
 * rooms, most floors a loop, a lock and a secret room. */
RoomMapRules room_map_rules(int limit);

/* Whether a map can be made by these rules. The error names the field. */
bool room_map_validate(const RoomMapRules *rules, Error *error);

/* The same rules and stream always give the same map. The listener may be NULL. Rules that are not
 * valid give a map of no rooms. */
RoomMap room_map_make(const RoomMapRules *rules, Random random, const MapListener *listener);
void room_map_free(RoomMap *map);

/* NULL where there is no room, outside the map too. */
const Room *room_map_at(const RoomMap *map, Panel at);

int room_door_count(const Room *room);
bool room_has_door(const Room *room, Door door);

/* "start", "normal", "exit" or "secret". */
const char *room_type_name(RoomType type);

C_LINKAGE_END
