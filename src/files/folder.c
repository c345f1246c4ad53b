#include "files/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"

bool folder_make(const char *folder, Error *error)
{
    Path path;

    if (!path_join(&path, folder, "", error))
        return false;
    for (char *slash = strchr(path.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path.text, ACCESSPERMS) != 0 && errno != EEXIST)
            return error_set(error, "%s: %s", path.text, strerror(errno));
        *slash = '/';
    }
    return true;
}

static bool ends_with(const char *name, const char *suffix)
{
    size_t length = strlen(name);

    return length > strlen(suffix) && strcmp(name + length - strlen(suffix), suffix) == 0;
}

FolderEntry *folder_list(const char *folder, const char *suffix, int *count)
{
    struct dirent **found = NULL;
    int found_count = scandir(folder, &found, NULL, alphasort);
    FolderEntry *entries = memory_new(found_count > 0 ? (size_t)found_count : 1, sizeof *entries);

    *count = 0;
    for (int i = 0; i < found_count; i++) {
        const char *name = found[i]->d_name;
        struct stat status;
        Error too_long;
        Path path;

        if (ends_with(name, suffix) && path_join(&path, folder, name, &too_long) &&
            stat(path.text, &status) == 0 && S_ISREG(status.st_mode)) {
            snprintf(entries[*count].name, sizeof entries->name, "%s", name);
            entries[(*count)++].changed = status.st_mtime;
        }
        free(found[i]);
    }
    free(found);
    return entries;
}

static int newest_first(const void *first, const void *second)
{
    const FolderEntry *a = first;
    const FolderEntry *b = second;

    if (a->changed != b->changed)
        return a->changed > b->changed ? -1 : 1;
    return strcmp(b->name, a->name);
}

void folder_sort_newest_first(FolderEntry *entries, int count)
{
    qsort(entries, (size_t)count, sizeof *entries, newest_first);
}
