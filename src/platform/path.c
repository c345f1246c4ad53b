#include "platform/path.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "platform/separators.h"

static bool too_long(const char *path, Error *error)
{
    return error_set(error, "%.*s: the path is too long", PATH_SIZE, path);
}

bool path_set(Path *path, const char *text, Error *error)
{
    return snprintf(path->text, PATH_SIZE, "%s", text) < PATH_SIZE || too_long(text, error);
}

bool path_join(Path *path, const char *folder, const char *name, Error *error)
{
    return snprintf(path->text, PATH_SIZE, "%s/%s", folder, name) < PATH_SIZE ||
           too_long(folder, error);
}

const char *path_name(const char *path)
{
    for (const char *separator; (separator = strpbrk(path, PATH_SEPARATORS));)
        path = separator + 1;
    return path;
}

Path path_folder(const char *path)
{
    int length = (int)(path_name(path) - path);
    Path folder = {"."};

    if (length > 0)
        snprintf(folder.text, PATH_SIZE, "%.*s", length > 1 ? length - 1 : 1, path);
    return folder;
}

bool file_fault(Error *error, const char *path)
{
    return error_set(error, "%.*s: %s", PATH_SIZE, path, strerror(errno));
}
