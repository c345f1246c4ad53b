/* The names here are those of old files, and never follow the game's. A test links a longer history
 * in place of this one. */
#include "files/state/migrations.h"

#include "base/panel.h"

static bool has_text(const json_t *object, const char *key, const char *text)
{
    const char *found = json_string_value(json_object_get(object, key));

    return found && strcmp(found, text) == 0;
}

static bool lists(const json_t *array, const json_t *wanted)
{
    for (size_t i = 0; i < json_array_size(array); i++) {
        if (json_equal(json_array_get(array, i), wanted))
            return true;
    }
    return false;
}

/* Version 1 had one `tally`, whose meaning went by the kind. */
static json_t *creature_from_1(const json_t *public, const json_t *internal)
{
    static const struct {
        const char *kind, *at_0, *above_0;
    } INTENTS[] = {
        {"butler", "strike", "throw"},     {"hostess", "music", "unseat"},
        {"architect", "strike", "build"},  {"pyrotechnist", "fuse", "blast"},
        {"poltergeist", "strike", "hurl"}, {"lodger", "reach", "reach"},
    };
    json_t *tally = json_object_get(internal, "tally");
    json_t *mark = json_object_get(internal, "mark");
    json_t *timer = json_object_get(internal, "timer");
    json_int_t count = json_integer_value(tally);
    bool leaps =
        has_text(public, "kind", "rocking_horse") && lists(json_object_get(public, "aim"), mark);
    json_t *patch = json_pack("{ss sO* sO* sb}", "intent", leaps ? "leap" : "strike", "progress",
                              tally, "origin", mark, "strong", false);

    for (int i = 0; i < COUNT_OF(INTENTS); i++) {
        if (has_text(public, "kind", INTENTS[i].kind))
            json_object_set_new(patch, "intent",
                                json_string(count > 0 ? INTENTS[i].above_0 : INTENTS[i].at_0));
    }
    /* The Lodger's was its whole steps, and its timer the hundredths of another. */
    if (has_text(public, "kind", "lodger") && count >= 0 && count < 100) {
        json_object_set_new(patch, "progress",
                            json_integer(count * 100 + json_integer_value(timer) % 100));
        json_object_set_new(patch, "timer", json_integer(0));
    }
    return patch;
}

/* A chest's two relics were the only offer, and they lie on the floor. */
static json_t *item_from_1(const json_t *public, const json_t *internal)
{
    (void)public;
    return json_pack("{sO* si}", "offer", json_object_get(internal, "chest"), "price", 0);
}

static const char *const DOORS[] = {"door_up", "door_right", "door_down", "door_left"};

static bool is_hidden(const json_t *area)
{
    for (int i = 0; i < COUNT_OF(DOORS); i++) {
        if (json_integer_value(json_object_get(area, DOORS[i])) == 3)
            return true;
    }
    return false;
}

/* A secret room's relic was set out as its door opened, so one that is still shut has it to come.
 */
static json_t *area_from_1(const json_t *public, const json_t *internal)
{
    (void)internal;
    return json_pack("{sb ss s[] s[]}", "offered",
                     !(has_text(public, "room_type", "secret") && is_hidden(public)), "comeback",
                     "plain", "spent", "plinths");
}

static json_t *purpose_from_1(const json_t *public, const json_t *internal)
{
    static const char *const BY_TYPE[][2] = {
        {"start", "start"}, {"exit", "boss"}, {"secret", "vault"}};
    const char *purpose = json_is_true(json_object_get(public, "chest")) ? "chest" : "den";

    (void)internal;
    for (int i = 0; i < COUNT_OF(BY_TYPE); i++)
        purpose = has_text(public, "room_type", BY_TYPE[i][0]) ? BY_TYPE[i][1] : purpose;
    return json_pack("{ss}", "purpose", purpose);
}

typedef json_t *Upgrade(const json_t *public, const json_t *internal);

/* The patch for each thing of a collection that is to be read again, or NULL if none is. */
static json_t *each_from_1(const json_t *state, Changes changes, const char *key, Upgrade *upgrade)
{
    json_t *internal = json_object_get(json_object_get(state, "internal"), key);
    const char *id;
    const json_t *thing;

    if (!changes_touch(changes, key))
        return NULL;

    json_t *patch = json_object();

    changes = changes_within(changes, key);
    json_object_foreach(internal, id, thing)
    {
        if (changes_touch(changes, id))
            json_object_set_new(patch, id,
                                upgrade(json_object_get(json_object_get(state, key), id), thing));
    }
    return patch;
}

typedef struct {
    const json_t *area;
    json_t *patch;
    json_int_t x, y;
    int distance; /* -1 until it is met */
} OldRoom;

static OldRoom old_room(const json_t *area, json_t *patch)
{
    return (OldRoom){area, patch, (int)json_integer_value(json_object_get(area, "x")),
                     (int)json_integer_value(json_object_get(area, "y")),
                     has_text(area, "room_type", "start") ? 0 : -1};
}

static bool has_door_to(const OldRoom *from, const OldRoom *to)
{
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        Panel step = panel_toward((Panel){0, 0}, side);

        if (to->x - from->x == step.x && to->y - from->y == step.y)
            return json_integer_value(json_object_get(from->area, DOORS[side])) != 0;
    }
    return false;
}

static void measure(OldRoom *rooms, int count)
{
    for (int distance = 0; distance < count; distance++) {
        for (const OldRoom *from = rooms; from < rooms + count; from++) {
            for (OldRoom *to = rooms; from->distance == distance && to < rooms + count; to++) {
                if (to->distance < 0 && has_door_to(from, to))
                    to->distance = distance + 1;
            }
        }
    }
}

/* Distances can be measured again, but not which key allowed a lock, since doors get unlocked. */
static json_t *records_from_1(const json_t *state, Changes changes)
{
    enum { MOST_ROOMS = 256 };
    json_t *patches = each_from_1(state, changes, "areas", purpose_from_1);
    OldRoom rooms[MOST_ROOMS];
    int count = 0;
    const char *id;
    json_t *patch;

    json_object_foreach(patches, id, patch)
    {
        if (count < MOST_ROOMS)
            rooms[count++] = old_room(json_object_get(json_object_get(state, "areas"), id), patch);
    }
    measure(rooms, count);
    for (const OldRoom *room = rooms; room < rooms + count; room++) {
        json_object_set_new(room->patch, "distance", json_integer(int_max(room->distance, 0)));
        json_object_set_new(room->patch, "key_room", json_integer(-1));
    }
    return patches;
}

/* Every chair was plain and of one panel, and so was every room that came back. */
static json_t *events_from_1(const json_t *events)
{
    json_t *upgraded = json_copy((json_t *)events);
    json_t *event;
    size_t i;

    json_array_foreach(events, i, event)
    {
        bool judged =
            has_text(event, "type", "chair_fell") || has_text(event, "type", "chair_refused");

        if (!judged && !has_text(event, "type", "chair_kicked") &&
            !has_text(event, "type", "area_regenerated"))
            continue;

        json_t *copy = json_copy(event);

        json_object_set_new(copy, "kind", json_string("plain"));
        if (judged)
            json_object_set_new(
                copy, "from",
                json_pack("[O?O?]", json_object_get(event, "x"), json_object_get(event, "y")));
        json_array_set_new(upgraded, i, copy);
    }
    return upgraded;
}

/* It came on turn 100 at the latest. */
static json_int_t lodger_in_from_1(const json_t *state, const json_t *internal)
{
    json_int_t turn = json_integer_value(json_object_get(state, "turn"));

    if (json_is_true(json_object_get(internal, "lodger_woken")) ||
        !has_text(json_object_get(internal, "setup"), "mode", "run"))
        return 0;
    return turn >= 0 && turn < 100 ? 100 - turn : 1;
}

static json_t *from_1(const json_t *state, Changes changes)
{
    const json_t *internal = json_object_get(state, "internal");
    json_t *relics = json_object_get(json_object_get(internal, "player"), "relics");
    json_t *countdown = json_object_get(json_object_get(internal, "random"), "countdown");
    json_t *patch = json_pack(
        "{ss si s{sO*} so* so* s{si sI s{sO*} so* so* so*}}", "guest", "sleepwalker", "night", 0,
        "player", "relics", relics, "events", events_from_1(json_object_get(state, "events")),
        "areas", records_from_1(state, changes), "internal", "shuttings", 0, "lodger_in",
        lodger_in_from_1(state, internal), "random", "chairs", countdown, "areas",
        each_from_1(state, changes, "areas", area_from_1), "items",
        each_from_1(state, changes, "items", item_from_1), "creatures",
        each_from_1(state, changes, "creatures", creature_from_1));

    if (changes_touch(changes, "chairs")) {
        json_object_set_new(patch, "chair_queue", json_pack("[sss]", "plain", "plain", "plain"));
        json_object_set_new(json_object_get(patch, "internal"), "chairs",
                            json_pack("{s{si} s{} s{}}", "set", "plain", 6, "undealt", "standing"));
    }
    return patch;
}

Migration *const MIGRATIONS[] = {from_1, NULL};
