/* What the room map's view and lab say. */
#include <stdio.h>
#include <string.h>

#include "ui/overlay/map/atlas.h"

enum {
    LINE_DRAW,
    LINE_GROW,
    LINE_JOIN,
    LINE_SHUT,
    LINE_GIVE,
    LINE_EXIT,
    LINE_SETTLE,
    LINE_CROP,
    LINE_COUNT
};

const char *const MAP_CODE[LINE_COUNT + 1] = {
    [LINE_DRAW] = "each room draws its doors:",  [LINE_GROW] = "   to nothing? make a room",
    [LINE_JOIN] = "   to a room? join the two",  [LINE_SHUT] = "dead end? may lock or hide it",
    [LINE_GIVE] = "may add a key or a chest",    [LINE_EXIT] = "exit = a far room, locked if any",
    [LINE_SETTLE] = "keep only the keys needed", [LINE_CROP] = "crop to the bounding box",
};

static void say_growth(Atlas *atlas, MapStep step)
{
    Exhibit *exhibit = &atlas->exhibit;
    int limit = atlas->history.map.room_count;

    if (step.kind == MAP_STEP_STARTED)
        exhibit_say(exhibit, LINE_DRAW,
                    "A floor begins as one room, the start, on a grid with no edges. Each room in "
                    "turn will draw its doors at random, until there are %d rooms.",
                    limit);
    else if (step.kind == MAP_STEP_GREW)
        exhibit_say(exhibit, LINE_GROW,
                    "Room %d drew a door towards nothing, so room %d is made behind it. That is %d "
                    "of %d rooms%s",
                    step.other, step.room, step.room + 1, limit,
                    step.room + 1 == limit ? ", so growth stops." : ".");
    else if (step.kind == MAP_STEP_JOINED)
        exhibit_say(exhibit, LINE_JOIN,
                    "Room %d drew a door towards room %d, which was there already. The two are "
                    "joined, and the floor has a loop: a second way round.",
                    step.room, step.other);
    else
        exhibit_say(exhibit, LINE_DRAW,
                    "Every room has drawn its doors, and there are still too few rooms. Growth "
                    "resumes from a free side of room %d.",
                    step.room);
}

static void say_lock(Atlas *atlas, MapStep step)
{
    if (atlas->history.rooms[step.room].shares_key)
        exhibit_say(&atlas->exhibit, LINE_SHUT,
                    "With the guard off, room %d is locked on the strength of the key in room %d, "
                    "which another lock has claimed already.",
                    step.room, step.other);
    else
        exhibit_say(&atlas->exhibit, LINE_SHUT,
                    "Room %d is a dead end, and may be locked because no other lock has claimed "
                    "the key in room %d. So there are never more locks than keys.",
                    step.room, step.other);
}

static void say_furnishing(Atlas *atlas, MapStep step)
{
    Exhibit *exhibit = &atlas->exhibit;

    if (step.kind == MAP_STEP_LOCKED)
        say_lock(atlas, step);
    else if (step.kind == MAP_STEP_HIDDEN)
        exhibit_say(exhibit, LINE_SHUT,
                    "Room %d is a dead end, so its one door can be hidden without cutting anything "
                    "else off. It is now a secret room.",
                    step.room);
    else if (step.kind == MAP_STEP_KEY)
        exhibit_say(exhibit, LINE_GIVE,
                    "Room %d draws a key. Keys lie only in open rooms, so none is ever behind a "
                    "lock. One later dead end may now be locked.",
                    step.room);
    else
        exhibit_say(exhibit, LINE_GIVE,
                    "Room %d draws a chest. Nothing in a chest is needed, so any room may have "
                    "one, open or shut.",
                    step.room);
}

static void say_exit(Atlas *atlas, MapStep step)
{
    Exhibit *exhibit = &atlas->exhibit;
    const RoomHistory *rooms = atlas->history.rooms;
    int distance = rooms[step.room].distance;

    if (step.kind == MAP_STEP_MEASURED)
        exhibit_say(exhibit, LINE_EXIT,
                    "The exit should be far away, so doors are counted outwards from the start, "
                    "and each room shows its count. It has reached %d.",
                    distance);
    else if (step.kind == MAP_STEP_FURTHEST)
        exhibit_say(exhibit, LINE_EXIT,
                    "The furthest room that is not secret is %d door%s from the start. A locked "
                    "room is preferred to it, if one is at least half as far.",
                    distance, plural(distance));
    else if (rooms[step.room].key_room != NO_ROOM)
        exhibit_say(exhibit, LINE_EXIT,
                    "The furthest locked room becomes the exit: at %d door%s it is at least half "
                    "of %d away, and its key has to be found first.",
                    distance, plural(distance), rooms[step.other].distance);
    else
        exhibit_say(exhibit, LINE_EXIT,
                    "No locked room is half as far, so the furthest room itself becomes the exit, "
                    "%d door%s from the start.",
                    distance, plural(distance));
}

static void say_settling(Atlas *atlas, MapStep step)
{
    const MapHistory *history = &atlas->history;

    exhibit_say(&atlas->exhibit, LINE_SETTLE,
                "With %d lock%s here and %d key%s carried in, the floor needs %d. The key in room "
                "%d %s",
                history->locks, plural(history->locks), history->rules.keys_carried,
                plural(history->rules.keys_carried), history->keys, step.room,
                step.kind == MAP_STEP_KEPT
                    ? "is needed, and stays."
                    : "is spare, and becomes a stub of wax, so that keys never pile up.");
}

static void say_end(Atlas *atlas)
{
    Exhibit *exhibit = &atlas->exhibit;
    const MapHistory *history = &atlas->history;
    const RoomMap *map = &history->map;
    int keys = history->keys + history->rules.keys_carried;

    if (map->room_count == 1)
        exhibit_say(exhibit, NO_LINE, "A level is one room, so no map was grown for it.");
    else if (history->step_count == 1)
        exhibit_say(exhibit, NO_LINE,
                    "This floor was made by other rules than today's, so it is shown as it was "
                    "stored, and its growth cannot be replayed.");
    else if (history_shortfall(history) > 0)
        exhibit_say(
            exhibit, LINE_SHUT,
            "A lock with no key: with the guard off, seed %.32s has %d locks and only %d key%s. "
            "Open the other doors first, and %s stays shut for good.",
            atlas->seed, history->locks, keys, plural(keys),
            history_exit_is_keyless(history) ? "the ringed exit" : "each ringed room");
    else
        exhibit_say(exhibit, LINE_CROP,
                    "Cropped to a grid of %d × %d records, with %d rooms, %d loop%s and %d lock%s. "
                    "Keys: %d here and %d carried in, so the locks can be opened in any order.",
                    map->width, map->height, map->room_count, history->loops,
                    plural(history->loops), history->locks, plural(history->locks), history->keys,
                    history->rules.keys_carried);
}

/* Before the crop, places count from the start. */
static void describe(Atlas *atlas)
{
    static const char *const DOORS[] = {NULL, "open", "locked", "hidden"};
    static const char *const ARROWS[DIRECTION_COUNT] = {"↑", "→", "↓", "←"};
    const MapHistory *history = &atlas->history;
    Room room = history_room(history, atlas->hovered, atlas->exhibit.timeline.step);
    Panel zero = atlas_step(atlas).kind == MAP_STEP_CROPPED ? (Panel){0} : history->map.rooms[0].at;
    int door_count = room_door_count(&room);
    char doors[SENTENCE_SIZE] = "";

    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        size_t used = strlen(doors);

        if (room.doors[side] != DOOR_NONE)
            snprintf(doors + used, sizeof doors - used, " %s%s", ARROWS[side],
                     DOORS[room.doors[side]]);
    }
    exhibit_detail(&atlas->exhibit, "Room %d at %d,%d • %s • %s • %s • %d door%s%s", room.number,
                   room.at.x - zero.x, room.at.y - zero.y, room_type_name(room.type),
                   room.key ? "key" : "no key", room.chest ? "chest" : "no chest", door_count,
                   plural(door_count), doors);
}

void atlas_say(Atlas *atlas)
{
    MapStep step = atlas_step(atlas);

    if (step.kind < MAP_STEP_LOCKED)
        say_growth(atlas, step);
    else if (step.kind < MAP_STEP_MEASURED)
        say_furnishing(atlas, step);
    else if (step.kind < MAP_STEP_KEPT)
        say_exit(atlas, step);
    else if (step.kind < MAP_STEP_CROPPED)
        say_settling(atlas, step);
    else
        say_end(atlas);
    if (atlas->hovered != NO_ROOM)
        describe(atlas);
}
