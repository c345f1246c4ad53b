#include "files/profile/kept_file.h"

#include <stdlib.h>

#include "files/whole_file.h"
#include "platform/file.h"
#include "platform/folder.h"

typedef struct {
    json_t *object; /* empty if there is no file; NULL on a fault */
    bool damaged;   /* the fault is in the file's text */
} Found;

/* A pipe in its place would hold the game up for ever. */
static char *read_text(const char *path, size_t *size, Error *error)
{
    FILE *file = file_open_ordinary(path, &(long long){0}, error);

    if (!file)
        return NULL;
    fclose(file);
    return whole_file_read(path, size, error);
}

static Found load(const KeptFile *file, const char *path, Error *error)
{
    if (!file_exists(path))
        return (Found){.object = json_object()};

    size_t size;
    char *text = read_text(path, &size, error);

    if (!text)
        return (Found){0};

    json_t *json = whole_file_parse_json(path, text, size, error);
    Found found = {.damaged = !json_is_object(json)};

    if (json && found.damaged)
        error_set(error, "%s: it must be an object", path);
    else if (json_number_value(json_object_get(json, "version")) > file->version)
        error_set(error, "%s: it is from a newer release, and is left as it is", path);
    else
        found.object = json_incref(json);
    json_decref(json);
    free(text);
    return found;
}

/* Under the folder's lock. If it moves a damaged file aside, the error says so. */
static json_t *load_or_move_aside(const KeptFile *file, const char *path, Error *error)
{
    Found found = load(file, path, error);
    Error unmoved;
    Path aside;

    if (!found.damaged || !file_move_aside(path, "damaged", &aside, &unmoved))
        return found.object;
    error_prefix(error, "A damaged file was kept aside as %s. ", path_name(aside.text));
    return json_object();
}

bool kept_file_read(const KeptFile *file, const char *folder, bool may_move, void *value,
                    Error *error)
{
    Error fault;
    Path path;

    error->message[0] = '\0';
    if (!path_join(&path, folder, file->name, error))
        return false;

    Found found = load(file, path.text, error);
    FolderLock *lock = found.damaged && may_move ? folder_lock(folder, &fault) : NULL;

    /* It is looked at again, as another window may just have put a good file in its place. */
    if (lock) {
        error->message[0] = '\0';
        found.object = load_or_move_aside(file, path.text, error);
        folder_unlock(lock);
    }

    bool loaded = found.object && !error->message[0];
    Node root = node_root(found.object, &fault);

    if (loaded)
        file->read(&root, value, error);
    json_decref(found.object);
    return loaded && (!error->message[0] || error_prefix(error, "%s: ", path.text));
}

static bool store(const KeptFile *file, const char *path, json_t *object, Error *error)
{
    json_object_set_new(object, "version", json_integer(file->version));

    char *text = json_dumps(object, JSON_INDENT(2));
    bool stored = whole_file_replace(path, text, error);

    free(text);
    return stored;
}

bool kept_file_change(const KeptFile *file, const char *folder, const void *change, Error *error)
{
    Path path;

    error->message[0] = '\0';
    if (!folder_make(folder, error) || !path_join(&path, folder, file->name, error))
        return false;

    FolderLock *lock = folder_lock(folder, error);

    if (!lock)
        return false;

    json_t *object = load_or_move_aside(file, path.text, error);

    if (object)
        file->change(object, change);

    bool stored = object && store(file, path.text, object, error);

    json_decref(object);
    folder_unlock(lock);
    return stored;
}

bool kept_value_is_good(const Node *node, Error *faults)
{
    if (node_ok(node))
        return true;
    if (faults->message[0])
        error_prefix(node->error, "%s; ", faults->message);
    *faults = *node->error;
    node->error->message[0] = '\0';
    return false;
}

void kept_int(const Node *parent, const char *key, Range range, int *value, Error *faults)
{
    int read = node_has(parent, key) ? node_int(parent, key, range.low, range.high) : *value;

    if (kept_value_is_good(parent, faults))
        *value = read;
}

void kept_bool(const Node *parent, const char *key, bool *value, Error *faults)
{
    bool read = node_has(parent, key) ? node_bool(parent, key) : *value;

    if (kept_value_is_good(parent, faults))
        *value = read;
}

void kept_name(const Node *parent, const char *key, const char *const *names, int *value,
               Error *faults)
{
    int read = node_has(parent, key) ? node_name(parent, key, names) : *value;

    if (kept_value_is_good(parent, faults))
        *value = read;
}

bool kept_object(const Node *member, Error *faults)
{
    return member->json && (node_is_object(member) || kept_value_is_good(member, faults));
}

json_t *kept_object_within(json_t *parent, const char *key)
{
    if (!json_is_object(json_object_get(parent, key)))
        json_object_set_new(parent, key, json_object());
    return json_object_get(parent, key);
}
