/* The names here are those of old files, and never follow the game's. A test links a longer history
 * in place of this one. */
#include "files/state/migrations.h"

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
    json_t *patch = json_pack("{ss sO* sO*}", "intent", leaps ? "leap" : "strike", "progress",
                              tally, "origin", mark);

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

static json_t *creatures_from_1(const json_t *public, const json_t *internal)
{
    json_t *patch = json_object();
    const char *id;
    const json_t *creature;

    json_object_foreach((json_t *)internal, id, creature)
    {
        json_object_set_new(patch, id, creature_from_1(json_object_get(public, id), creature));
    }
    return patch;
}

static json_t *from_1(const json_t *state, Changes changes)
{
    const json_t *internal = json_object_get(state, "internal");
    json_t *relics = json_object_get(json_object_get(internal, "player"), "relics");
    json_t *creatures = changes_touch(changes, "creatures")
                            ? creatures_from_1(json_object_get(state, "creatures"),
                                               json_object_get(internal, "creatures"))
                            : NULL;

    return json_pack("{s{sO*} s{so*}}", "player", "relics", relics, "internal", "creatures",
                     creatures);
}

Migration *const MIGRATIONS[] = {from_1, NULL};
