/* Nearly any change of bytes breaks JSON's syntax, and then tests only the parser. So most changes
 * are made to one value instead. The input is a series of documents: a table, or a run's lines. */
#include <jansson.h>
#include <limits.h>

#include "files/state/state_json.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most_size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most_size, unsigned seed);

/* A member of an object, or an element of an array if `key` is NULL. */
typedef struct {
    json_t *parent;
    const char *key;
    size_t index;
    json_t *value;
} Slot;

static size_t size_of(const json_t *json)
{
    return json_object_size(json) + json_array_size(json);
}

static Slot draw_child(json_t *parent, Random *random)
{
    size_t index = (size_t)random_below(random, (int)size_of(parent));
    void *member = json_object_iter(parent);

    if (!member)
        return (Slot){parent, NULL, index, json_array_get(parent, index)};
    while (index-- > 0)
        member = json_object_iter_next(parent, member);
    return (Slot){parent, json_object_iter_key(member), 0, json_object_iter_value(member)};
}

/* Mostly a leaf. A deep one is preferred, since a state has many that a plain walk seldom finds. */
static Slot draw_slot(json_t *root, Random *random)
{
    Slot slot = {.value = root};

    do {
        json_t *parent = slot.value;

        slot = draw_child(parent, random);
        if (size_of(slot.value) == 0)
            slot = draw_child(parent, random);
    } while (size_of(slot.value) > 0 && random_chance(random, 95));
    return slot;
}

static json_t *other_number(json_int_t number, Random *random)
{
    static const json_int_t EDGES[] = {-1, 0,   1,   2,   9,    12,         20,     24,
                                       99, 100, 200, 999, 9999, 1000000000, INT_MAX};

    if (random_chance(random, 40))
        return json_integer(EDGES[random_below(random, COUNT_OF(EDGES))]);
    if (random_chance(random, 30))
        return json_integer(random_below(random, 64));
    return json_integer(number % INT_MAX + random_between(random, -3, 3));
}

/* Another name of the same list, or else the text with one glyph changed. */
static json_t *other_text(const char *text, Random *random)
{
    static const char GLYPHS[] = "#.h>+=% ~o*pw";
    const char *const *const lists[] = {CREATURE_NAMES, RELIC_NAMES,      ITEM_NAMES,
                                        HAZARD_NAMES,   PHASE_NAMES,      OBSTACLE_KIND_NAMES,
                                        MODE_NAMES,     COURSE_MODE_NAMES};
    char changed[MAX_LEVEL_SIDE + 1];

    for (int list = 0; list < COUNT_OF(lists); list++) {
        int count = 0;

        while (lists[list][count])
            count++;
        if (kind_named(lists[list], text) >= 0)
            return json_string(lists[list][random_below(random, count)]);
    }
    snprintf(changed, sizeof changed, "%s", text[0] ? text : "?");

    int at = random_below(random, (int)strlen(changed));

    changed[at] = GLYPHS[random_below(random, (int)strlen(GLYPHS))];
    return json_string(changed);
}

/* NULL removes it. */
static json_t *other_value(Slot slot, Random *random)
{
    if (random_chance(random, 5))
        return random_chance(random, 50) ? NULL : json_null();
    if (json_is_boolean(slot.value))
        return json_boolean(json_is_false(slot.value));
    if (json_is_integer(slot.value))
        return other_number(json_integer_value(slot.value), random);
    if (json_is_string(slot.value))
        return other_text(json_string_value(slot.value), random);
    return json_deep_copy(draw_child(slot.parent, random).value);
}

static void change_a_value(json_t *document, Random *random)
{
    Slot slot = draw_slot(document, random);
    json_t *value = other_value(slot, random);

    if (slot.key && value)
        json_object_set_new(slot.parent, slot.key, value);
    else if (slot.key)
        json_object_del(slot.parent, slot.key);
    else if (value)
        json_array_set_new(slot.parent, slot.index, value);
    else
        json_array_remove(slot.parent, slot.index);
}

/* As many as are whole, from the start. */
static json_t *read_documents(const char *text, size_t size)
{
    json_t *documents = json_array();
    json_error_t place = {0};

    for (size_t at = 0; at < size; at += (size_t)place.position) {
        json_t *document = json_loadb(text + at, size - at, JSON_DISABLE_EOF_CHECK, &place);

        if (json_array_append_new(documents, document) != 0)
            break;
    }
    return documents;
}

/* As many as fit, one a line. */
static size_t write_documents(const json_t *documents, char *text, size_t room)
{
    size_t size = 0;

    for (size_t i = 0; i < json_array_size(documents); i++) {
        size_t length =
            json_dumpb(json_array_get(documents, i), text + size, room - size, JSON_COMPACT);

        if (size + length >= room)
            break;
        size += length;
        text[size++] = '\n';
    }
    return size;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most_size, unsigned seed)
{
    Random random = {seed};
    json_t *documents = read_documents((const char *)data, size);
    json_t *chosen = NULL;

    /* Mostly the second, which in a run is the first state. */
    if (size_of(documents) > 1 && random_chance(&random, 70))
        chosen = json_array_get(documents, 1);
    else if (size_of(documents) > 0)
        chosen = draw_child(documents, &random).value;
    if (size_of(chosen) == 0 || random_chance(&random, 10)) {
        size = LLVMFuzzerMutate(data, size, most_size);
    } else {
        change_a_value(chosen, &random);
        /* A later patch may undo the change, or be at odds with it. */
        while (size_of(documents) > 2 && random_chance(&random, 70))
            json_array_remove(documents, size_of(documents) - 1);
        size = write_documents(documents, (char *)data, most_size);
    }
    json_decref(documents);
    return size;
}
