/* Finding, making, listing and locking folders. Every fault begins with the path. */
#pragma once

#include <time.h>

#include "platform/path.h"

enum { FILE_NAME_SIZE = 256 };

typedef struct {
    char name[FILE_NAME_SIZE];
    bool ordinary; /* a file, or a link to one: no folder, pipe or device */
    time_t changed;
} FolderEntry;

/* The one that holds the running program. */
bool folder_of_program(Path *folder, Error *error);

/* Where a program of this name keeps the user's own files. It is made if need be. */
bool folder_of_user(const char *program, Path *folder, Error *error);

/* Makes any parents too. A folder that is there already is no fault. */
bool folder_make(const char *folder, Error *error);

/* All that is in a folder, in the order of the names' bytes, to free(). NULL on a fault. */
FolderEntry *folder_read(const char *folder, int *count, Error *error);

/* Of those, the ordinary files whose names end in `suffix`. A folder that cannot be read has none.
 */
FolderEntry *folder_list(const char *folder, const char *suffix, int *count);

void folder_sort_newest_first(FolderEntry *entries, int count);

typedef struct FolderLock FolderLock;

/* Keeps out every other caller, in any process, until it is unlocked or this process ends. It is
 * for a moment's work: a second caller waits for a few seconds, and then gets NULL. */
FolderLock *folder_lock(const char *folder, Error *error);
void folder_unlock(FolderLock *lock);
