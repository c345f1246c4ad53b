#include "platform/folder.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

bool folder_of_program(Path *folder, Error *error)
{
    char *with_slash = SDL_GetBasePath();

    if (!with_slash)
        return error_set(error, "cannot tell where the program is: %s", SDL_GetError());
    *folder = path_folder(with_slash);
    SDL_free(with_slash);
    return true;
}

FolderEntry *folder_list(const char *folder, const char *suffix, int *count)
{
    Error unread;
    int all = 0;
    FolderEntry *entries = folder_read(folder, &all, &unread);

    *count = 0;
    if (!entries)
        return memory_new(0, sizeof *entries);
    for (int i = 0; i < all; i++) {
        if (entries[i].ordinary && text_ends_with(entries[i].name, suffix))
            entries[(*count)++] = entries[i];
    }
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
