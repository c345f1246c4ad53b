#include "ui/overlay/map/words.h"

#include "files/reports/map_json.h"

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

static const char *const CODE[LINE_COUNT + 1] = {
    [LINE_DRAW] = "each room draws its doors:",  [LINE_GROW] = "   to nothing? make a room",
    [LINE_JOIN] = "   to a room? join the two",  [LINE_SHUT] = "dead end? may lock or hide it",
    [LINE_GIVE] = "may add a key or a chest",    [LINE_EXIT] = "exit = a far room, locked if any",
    [LINE_SETTLE] = "keep only the keys needed", [LINE_CROP] = "crop to the bounding box",
};

static const Legend LEGEND[] = {
    {"start", SWATCH_BOX, COLOUR_ROOM_START, "0"},
    {"room", SWATCH_BOX, COLOUR_ROOM, "1"},
    {"exit", SWATCH_BOX, COLOUR_ROOM_EXIT, ">"},
    {"key", SWATCH_DOT, COLOUR_KEY, "k"},
    {"lock", SWATCH_BOX, COLOUR_KEY, "="},
    {"its key", SWATCH_LINE, COLOUR_KEY, NULL},
    {"chest", SWATCH_DOT, COLOUR_CHEST, "$"},
    {"secret", SWATCH_BOX, COLOUR_ROOM_SECRET, "?"},
    {"spare key", SWATCH_RING, COLOUR_WAX, NULL},
    {"this step", SWATCH_OUTLINE, COLOUR_GHOST, NULL},
    {"used twice", SWATCH_LINE, COLOUR_DANGER, NULL},
    {"no key", SWATCH_RING, COLOUR_WARNING, NULL},
    {0},
};

const DiagramWords MAP_WORDS = {
    "Room map",
    "How can random rooms have a key for every lock?",
    "Point at a room for its record. Drag a slider, or turn the wheel over it.",
    CODE,
    LEGEND,
};

static void say_growth(MapPlayback *playback, MapStep step)
{
    Diagram *diagram = &playback->diagram;
    int limit = playback->history.map.room_count;

    if (step.kind == MAP_STEP_STARTED)
        diagram_say(diagram, LINE_DRAW,
                    "A floor begins as one room, the start, on a grid with no edges. Each room in "
                    "turn will draw its doors at random, until there are %d rooms.",
                    limit);
    else if (step.kind == MAP_STEP_GREW)
        diagram_say(diagram, LINE_GROW,
                    "Room %d drew a door towards nothing, so room %d is made behind it. That is %d "
                    "of %d rooms%s",
                    step.other, step.room, step.room + 1, limit,
                    step.room + 1 == limit ? ", so growth stops." : ".");
    else if (step.kind == MAP_STEP_JOINED)
        diagram_say(diagram, LINE_JOIN,
                    "Room %d drew a door towards room %d, which was there already. The two are "
                    "joined, and the floor has a loop: a second way round.",
                    step.room, step.other);
    else
        diagram_say(diagram, LINE_DRAW,
                    "Every room has drawn its doors, and there are still too few rooms. Growth "
                    "resumes from a free side of room %d.",
                    step.room);
}

static void say_lock(MapPlayback *playback, MapStep step)
{
    if (playback->history.rooms[step.room].shares_key)
        diagram_say(&playback->diagram, LINE_SHUT,
                    "With the guard off, room %d is locked on the strength of the key in room %d, "
                    "which another lock has claimed already.",
                    step.room, step.other);
    else
        diagram_say(&playback->diagram, LINE_SHUT,
                    "Room %d is a dead end, and may be locked because no other lock has claimed "
                    "the key in room %d. So there are never more locks than keys.",
                    step.room, step.other);
}

static void say_furnishing(MapPlayback *playback, MapStep step)
{
    Diagram *diagram = &playback->diagram;

    if (step.kind == MAP_STEP_LOCKED)
        say_lock(playback, step);
    else if (step.kind == MAP_STEP_HIDDEN)
        diagram_say(diagram, LINE_SHUT,
                    "Room %d is a dead end, so its one door can be hidden without cutting anything "
                    "else off. It is now a secret room.",
                    step.room);
    else if (step.kind == MAP_STEP_KEY)
        diagram_say(diagram, LINE_GIVE,
                    "Room %d draws a key. Keys lie only in open rooms, so none is ever behind a "
                    "lock. One later dead end may now be locked.",
                    step.room);
    else
        diagram_say(diagram, LINE_GIVE,
                    "Room %d draws a chest. Nothing in a chest is needed, so any room may have "
                    "one, open or shut.",
                    step.room);
}

static void say_exit(MapPlayback *playback, MapStep step)
{
    Diagram *diagram = &playback->diagram;
    const RoomHistory *rooms = playback->history.rooms;
    int distance = rooms[step.room].distance;

    if (step.kind == MAP_STEP_MEASURED)
        diagram_say(diagram, LINE_EXIT,
                    "The exit should be far away, so doors are counted outwards from the start, "
                    "and each room shows its count. It has reached %d.",
                    distance);
    else if (step.kind == MAP_STEP_FURTHEST)
        diagram_say(diagram, LINE_EXIT,
                    "The furthest room that is not secret is %d door%s from the start. A locked "
                    "room is preferred to it, if one is at least half as far.",
                    distance, plural(distance));
    else if (rooms[step.room].key_room != NO_ROOM)
        diagram_say(diagram, LINE_EXIT,
                    "The furthest locked room becomes the exit: at %d door%s it is at least half "
                    "of %d away, and its key has to be found first.",
                    distance, plural(distance), rooms[step.other].distance);
    else
        diagram_say(diagram, LINE_EXIT,
                    "No locked room is half as far, so the furthest room itself becomes the exit, "
                    "%d door%s from the start.",
                    distance, plural(distance));
}

static void say_settling(MapPlayback *playback, MapStep step)
{
    const MapHistory *history = &playback->history;

    diagram_say(&playback->diagram, LINE_SETTLE,
                "With %d lock%s here and %d key%s carried in, the floor needs %d. The key in room "
                "%d %s",
                history->locks, plural(history->locks), history->rules.keys_carried,
                plural(history->rules.keys_carried), history->keys, step.room,
                step.kind == MAP_STEP_KEPT
                    ? "is needed, and stays."
                    : "is spare, and becomes a stub of wax, so that keys never pile up.");
}

static void say_end(MapPlayback *playback)
{
    Diagram *diagram = &playback->diagram;
    const MapHistory *history = &playback->history;
    const RoomMap *map = &history->map;
    int keys = history->keys + history->rules.keys_carried;

    if (map->room_count == 1)
        diagram_say(diagram, NO_LINE, "A level is one room, so no map was grown for it.");
    else if (history->step_count == 1)
        diagram_say(diagram, NO_LINE,
                    "This floor was made by other rules than today's, so it is shown as it was "
                    "stored, and its growth cannot be replayed.");
    else if (map_history_shortfall(history) > 0)
        diagram_say(
            diagram, LINE_SHUT,
            "A lock with no key: with the guard off, seed %.32s has %d locks and only %d key%s. "
            "Open the other doors first, and %s stays shut for good.",
            playback->seed, history->locks, keys, plural(keys),
            map_history_exit_is_keyless(history) ? "the ringed exit" : "each ringed room");
    else
        diagram_say(diagram, LINE_CROP,
                    "Cropped to a grid of %d × %d records, with %d rooms, %d loop%s and %d lock%s. "
                    "Keys: %d here and %d carried in, so the locks can be opened in any order.",
                    map->width, map->height, map->room_count, history->loops,
                    plural(history->loops), history->locks, plural(history->locks), history->keys,
                    history->rules.keys_carried);
}

/* The record takes the place of the sentence. Before the crop, places count from the start. */
static void describe(MapPlayback *playback)
{
    const MapHistory *history = &playback->history;
    Room room = map_history_room(history, playback->hovered, playback->diagram.timeline.step);
    Panel zero = map_playback_step(playback).kind == MAP_STEP_CROPPED ? (Panel){0}
                                                                      : history->map.rooms[0].at;

    room.at = (Panel){room.at.x - zero.x, room.at.y - zero.y};
    map_room_text(&room, playback->diagram.sentence, sizeof playback->diagram.sentence);
    diagram_detail(&playback->diagram,
                   "As map --json prints it. A door is 0 none, 1 open, 2 locked or 3 hidden.");
}

void map_words_explain(Diagram *diagram, const Canvas *canvas)
{
    MapPlayback *playback = (MapPlayback *)diagram;
    MapStep step = map_playback_step(playback);

    map_playback_follow(playback, canvas);
    if (step.kind < MAP_STEP_LOCKED)
        say_growth(playback, step);
    else if (step.kind < MAP_STEP_MEASURED)
        say_furnishing(playback, step);
    else if (step.kind < MAP_STEP_KEPT)
        say_exit(playback, step);
    else if (step.kind < MAP_STEP_CROPPED)
        say_settling(playback, step);
    else
        say_end(playback);
    if (playback->hovered != NO_ROOM)
        describe(playback);
}
