#include "files/json/node.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum { RANDOM_DIGITS = 16, HEXADECIMAL = 16, DECIMAL = 10 };

Node node_root(const json_t *json, Error *error)
{
    error->message[0] = '\0';
    return (Node){.json = json, .error = error};
}

bool node_ok(const Node *node)
{
    return node->error->message[0] == '\0';
}

static void prefix_place(const Node *node, Error *error)
{
    if (node->parent)
        error_prefix(error, ": ");
    for (const Node *step = node; step->parent; step = step->parent) {
        if (step->key)
            error_prefix(error, "%s%.64s", step->parent->parent ? "." : "", step->key);
        else
            error_prefix(error, "[%d]", step->index);
    }
}

void node_refuse(const Node *node, const char *format, ...)
{
    va_list arguments;

    if (!node_ok(node))
        return;
    va_start(arguments, format);
    vsnprintf(node->error->message, sizeof node->error->message, format, arguments);
    va_end(arguments);

    prefix_place(node, node->error);
}

static void refuse_type(const Node *node, const char *wanted)
{
    node_refuse(node, node->json ? "must be %s" : "is missing; it must be %s", wanted);
}

bool node_is_object(const Node *node)
{
    if (!json_is_object(node->json))
        refuse_type(node, "an object");
    return node_ok(node);
}

static json_t *note_asked(const Node *parent, const char *key)
{
    if (!parent->asked || !key)
        return NULL;
    if (!json_object_get(parent->asked, key))
        json_object_set_new(parent->asked, key, json_object());
    return json_object_get(parent->asked, key);
}

Node node_member(const Node *parent, const char *key)
{
    const json_t *json = node_is_object(parent) ? json_object_get(parent->json, key) : NULL;

    return (Node){json, parent->error, parent, key, 0, note_asked(parent, key)};
}

Node node_element(const Node *parent, int index)
{
    Node element = {json_array_get(parent->json, (size_t)index), parent->error, parent,
                    .index = index};
    char key[sizeof "-2147483648"];

    if (parent->asked) {
        snprintf(key, sizeof key, "%d", index);
        element.asked = note_asked(parent, key);
    }
    return element;
}

bool node_has(const Node *parent, const char *key)
{
    return node_member(parent, key).json != NULL;
}

static Node member_at(const Node *parent, void *iterator)
{
    if (!node_ok(parent))
        iterator = NULL;
    return (Node){json_object_iter_value(iterator),
                  parent->error,
                  parent,
                  json_object_iter_key(iterator),
                  0,
                  note_asked(parent, json_object_iter_key(iterator))};
}

Node node_first(const Node *parent, int most)
{
    if (node_is_object(parent) && json_object_size(parent->json) > (size_t)most)
        node_refuse(parent, "has more than %d members", most);
    return member_at(parent, json_object_iter((json_t *)parent->json));
}

Node node_next(const Node *member)
{
    json_t *object = (json_t *)member->parent->json;

    return member_at(member->parent,
                     json_object_iter_next(object, json_object_key_to_iter(member->key)));
}

static void warn_of_member(const Node *parent, const char *key, const char *name,
                           Warnings *warnings)
{
    const char *known;
    const json_t *unused;
    Error warning = {"the game does not know this name, and passes it over"};

    json_object_foreach(parent->asked, known, unused)
    {
        if (name_is_near(key, known))
            error_set(&warning, "this is passed over; is it meant to be \"%s\"?", known);
    }
    prefix_place(&(Node){.parent = parent, .key = key}, &warning);
    warnings_add(warnings, "%s: %s", name, warning.message);
}

/* NOLINTNEXTLINE(misc-no-recursion) */
void node_warn_of_unread(const Node *node, const char *name, Warnings *warnings)
{
    const char *key;
    const json_t *value;

    for (int i = 0; i < (int)json_array_size(node->json); i++) {
        Node element = node_element(node, i);

        node_warn_of_unread(&element, name, warnings);
    }
    json_object_foreach((json_t *)node->json, key, value)
    {
        Node member = {value, node->error, node, key, .asked = json_object_get(node->asked, key)};

        if (member.asked)
            node_warn_of_unread(&member, name, warnings);
        else
            warn_of_member(node, key, name, warnings);
    }
}

static Node self_or_member(const Node *node, const char *key)
{
    return key ? node_member(node, key) : *node;
}

int node_int(const Node *node, const char *key, int low, int high)
{
    Node value = self_or_member(node, key);
    json_int_t number = json_integer_value(value.json);

    if (!json_is_integer(value.json))
        refuse_type(&value, "a whole number");
    else if (number < low || number > high)
        node_refuse(&value, "must be from %d to %d, not %" JSON_INTEGER_FORMAT, low, high, number);
    return node_ok(node) ? (int)number : low;
}

bool node_bool(const Node *node, const char *key)
{
    Node value = self_or_member(node, key);

    if (!json_is_boolean(value.json))
        refuse_type(&value, "true or false");
    return node_ok(node) && json_is_true(value.json);
}

const char *node_string(const Node *node, const char *key)
{
    Node value = self_or_member(node, key);

    if (!json_is_string(value.json))
        refuse_type(&value, "text in double quotes");
    return node_ok(node) ? json_string_value(value.json) : "";
}

void node_text(const Node *node, const char *key, char *text, size_t size)
{
    Node value = self_or_member(node, key);
    const char *string = node_string(&value, NULL);

    if (strlen(string) >= size)
        node_refuse(&value, "is longer than %zu bytes", size - 1);
    snprintf(text, size, "%s", node_ok(node) ? string : "");
}

Error names_listed(const char *const *names)
{
    Error list = {""};

    for (int i = 0; names[i]; i++) {
        size_t used = strlen(list.message);

        snprintf(list.message + used, sizeof list.message - used, i > 0 ? ", %s" : "%s", names[i]);
    }
    return list;
}

static int choose(const Node *node, const char *name, const char *const *names)
{
    /* Nearly every name was written by the game, and the first letter tells most apart. */
    for (int i = 0; names[i]; i++) {
        if (*name == *names[i] && strcmp(name, names[i]) == 0)
            return i;
    }
    for (int i = 0; names[i]; i++) {
        if (text_equal_in_any_case(name, names[i]))
            return i;
    }
    node_refuse(node, "\"%.64s\" is not one of: %s", name, names_listed(names).message);
    return 0;
}

int node_name(const Node *node, const char *key, const char *const *names)
{
    Node value = self_or_member(node, key);

    return choose(&value, node_string(&value, NULL), names);
}

int node_length(const Node *node, const char *key, int least, int most)
{
    Node value = self_or_member(node, key);
    size_t length = json_array_size(value.json);

    if (!json_is_array(value.json))
        refuse_type(&value, "a list");
    else if (least == most && length != (size_t)most)
        node_refuse(&value, "must be a list of %d, not %zu", most, length);
    else if (length < (size_t)least || length > (size_t)most)
        node_refuse(&value, "must be a list of %d to %d, not %zu", least, most, length);
    return node_ok(node) ? (int)length : 0;
}

Random node_random(const Node *node, const char *key)
{
    Node value = self_or_member(node, key);
    const char *digits = node_string(&value, NULL);

    if (strlen(digits) != RANDOM_DIGITS || strspn(digits, "0123456789abcdef") != RANDOM_DIGITS)
        node_refuse(&value, "must be %d hexadecimal digits", RANDOM_DIGITS);
    return (Random){strtoull(digits, NULL, HEXADECIMAL)};
}

void node_ints(const Node *node, const char *key, int *numbers, int count, int low, int high)
{
    Node list = self_or_member(node, key);

    node_length(&list, NULL, count, count);
    for (int i = 0; i < count; i++) {
        Node element = node_element(&list, i);

        numbers[i] = node_int(&element, NULL, low, high);
    }
}

Range node_range(const Node *parent, const char *key, int low, int high)
{
    Node node = node_member(parent, key);
    int ends[2];

    node_ints(&node, NULL, ends, COUNT_OF(ends), low, high);
    if (ends[0] > ends[1])
        node_refuse(&node, "must give the lower number first");
    return (Range){ends[0], ends[1]};
}

int node_key_int(const Node *member, int low, int high)
{
    long long number = strtoll(member->key, NULL, DECIMAL);
    size_t digits = strspn(member->key, "0123456789");
    bool padded = digits > 1 && member->key[0] == '0';

    if (digits == 0 || member->key[digits] != '\0' || padded || number < low || number > high)
        node_refuse(member, "its key must be a number from %d to %d", low, high);
    return node_ok(member) ? (int)number : low;
}

int node_key_name(const Node *member, const char *const *names)
{
    return choose(member, member->key, names);
}

json_t *random_to_json(Random random)
{
    return json_sprintf("%0*" PRIx64, RANDOM_DIGITS, random.state);
}

void node_flags(const Node *list, const char *const *names, bool *flags)
{
    int count = 0;

    while (names[count])
        flags[count++] = false;
    for (int i = node_length(list, NULL, 0, count) - 1; i >= 0; i--) {
        Node name = node_element(list, i);

        flags[node_name(&name, NULL, names)] = true;
    }
}
