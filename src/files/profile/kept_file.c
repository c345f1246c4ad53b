#include "files/profile/kept_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "files/whole_file.h"
#include "platform/file.h"
#include "platform/folder.h"

typedef enum { FOUND_NOTHING, FOUND_WHOLE, FOUND_NEWER, FOUND_DAMAGED } Found;

static Found parse(const KeptFile *file, const char *path, void *value, Error *error)
{
    json_t *json;
    Node root;
    bool newer;

    if (!file_exists(path))
        return FOUND_NOTHING;
    json = whole_file_read_json(path, error);
    if (!json)
        return FOUND_DAMAGED;
    root = node_root(json, error);
    newer = node_int(&root, "version", 1, INT_MAX) > file->version;
    if (newer)
        error_set(error, "it is from a newer release, and is left as it is");
    else
        file->read(&root, value);
    json_decref(json);
    if (!newer && node_ok(&root))
        return FOUND_WHOLE;
    error_prefix(error, "%s: ", path);
    return newer ? FOUND_NEWER : FOUND_DAMAGED;
}

/* Changes `value` only if the file is whole. With no value, it only examines the file. */
static Found load(const KeptFile *file, const char *path, void *value, Error *error)
{
    void *draft = memory_new(1, file->size);
    Found found;

    if (value)
        memcpy(draft, value, file->size);
    found = parse(file, path, draft, error);
    if (value && found == FOUND_WHOLE)
        memcpy(value, draft, file->size);
    free(draft);
    return found;
}

static bool move_aside(const char *path, Error *error)
{
    Path aside;
    Error unmoved;

    if (!file_move_aside(path, "damaged", &aside, &unmoved))
        return false;
    error_prefix(error, "A damaged file was kept aside as %s. ", strrchr(aside.text, '/') + 1);
    return true;
}

bool kept_file_read(const KeptFile *file, const char *folder, bool may_move, void *value,
                    Error *error)
{
    Path path;
    Found found;

    if (!path_join(&path, folder, file->name, error))
        return false;
    found = load(file, path.text, value, error);
    if (found == FOUND_DAMAGED && may_move)
        move_aside(path.text, error);
    return found == FOUND_NOTHING || found == FOUND_WHOLE;
}

bool kept_file_write(const KeptFile *file, const char *folder, const void *value, Error *error)
{
    Path path;
    Found found;
    json_t *json;
    char *text;
    bool written;

    if (!folder_make(folder, error) || !path_join(&path, folder, file->name, error))
        return false;
    found = load(file, path.text, NULL, error);
    if (found == FOUND_NEWER || (found == FOUND_DAMAGED && !move_aside(path.text, error)))
        return false;
    json = file->write(value);
    json_object_set_new(json, "version", json_integer(file->version));
    text = json_dumps(json, JSON_INDENT(2));
    written = whole_file_replace(path.text, text, error);
    free(text);
    json_decref(json);
    return written;
}
