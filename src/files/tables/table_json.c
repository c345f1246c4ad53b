#include "files/tables/table_json.h"

#include <ctype.h>
#include <limits.h>

#include "base/text.h"
#include "files/json/merge_patch.h"
#include "files/whole_file.h"

/* A copy with every key in lower case. Jansson bounds the depth. */
static json_t *with_lower_keys(const Node *node) /* NOLINT(misc-no-recursion) */
{
    json_t *copy = json_is_object(node->json) ? json_object() : json_copy((json_t *)node->json);

    for (size_t i = 0; i < json_array_size(copy); i++) {
        Node element = node_element(node, (int)i);

        json_array_set_new(copy, i, with_lower_keys(&element));
    }
    if (!json_is_object(copy))
        return copy;
    for (Node each = node_first(node, INT_MAX); each.json; each = node_next(&each)) {
        char *key = text_copy(each.key);

        for (char *letter = key; *letter; letter++)
            *letter = (char)tolower((unsigned char)*letter);
        if (json_object_get(copy, key))
            node_refuse(&each, "is given twice");
        json_object_set_new(copy, key, with_lower_keys(&each));
        free(key);
    }
    return copy;
}

json_t *table_parse(const char *name, const char *text, size_t size, Error *error)
{
    json_t *written = whole_file_parse_json(name, text, size, error);

    if (!written)
        return NULL;

    Node root = node_root(written, error);
    json_t *lowered = with_lower_keys(&root);

    json_decref(written);
    if (node_ok(&root))
        return lowered;
    json_decref(lowered);
    error_prefix(error, "%s: ", name);
    return NULL;
}

static json_t *keyed_by_name(json_t *rows)
{
    json_t *keyed = json_object();
    json_t *row;
    size_t i;

    json_array_foreach(rows, i, row)
    {
        json_object_set(keyed, json_string_value(json_object_get(row, "name")), row);
    }
    return keyed;
}

static json_t *completed_from(json_t *rows, json_t *given)
{
    json_t *completed = json_deep_copy(given);
    json_t *row;
    size_t i;

    json_array_foreach(completed, i, row)
    {
        json_object_update_missing(row, json_array_get(rows, i));
    }
    return completed;
}

json_t *table_patched(json_t *table, json_t *patch)
{
    if (!json_is_array(table))
        return merge_patch_apply(json_incref(table), patch);
    return json_is_array(patch) ? completed_from(table, patch)
                                : merge_patch_apply(keyed_by_name(table), patch);
}

bool table_read(const Table *table, const char *name, const json_t *json, Content *content,
                Warnings *warnings, Error *error)
{
    Node root = node_root(json, error);

    root.asked = json_object();
    table->read(&root, content);
    if (node_ok(&root))
        node_warn_of_unread(&root, name, warnings);
    json_decref(root.asked);
    return node_ok(&root) || error_prefix(error, "%s: ", name);
}
