/* Making folders, and listing the files in them. */
#pragma once

#include <time.h>

#include "files/data_folder.h"

typedef struct {
    char name[NAME_MAX + 1];
    time_t changed;
} FolderEntry;

/* Makes any parents too. A folder that is there already is no fault. */
bool folder_make(const char *folder, Error *error);

/* The ordinary files whose names end in `suffix`, in the order of their names, to free(). A folder
 * that cannot be read has none. */
FolderEntry *folder_list(const char *folder, const char *suffix, int *count);

void folder_sort_newest_first(FolderEntry *entries, int count);
