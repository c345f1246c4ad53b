/* The folder of the player's runs. A file is named by the time at which it began, as
 * 2000-01-31-235959-01.jsonl, so a seed is never part of a path.
 *
 * A try at a level, a lone stage or a demo is recorded too, for its replay, as NAME.try.jsonl. It
 * is not listed, and lasts only until a later one begins. */
#pragma once

#include "files/runs/recorder.h"
#include "platform/folder.h"

typedef enum { KEPT_FOR_GOOD, KEPT_AS_TRY } Keeping;

/* Makes the folder if need be, begins a new file in it, and gives its path. NULL on a fault. */
Recorder *run_folder_begin(const char *folder, Keeping keeping, const Game *game, RunMarks marks,
                           Path *path, Error *error);

/* Whether the name ends as a run file's does. */
bool run_file_is_named(const char *name);

/* The path of the file that would be begun now, if this were the number that is free. */
bool run_folder_name(const char *folder, Keeping keeping, int number, Path *path, Error *error);

/* All but the tries, the last played first, to free(). */
FolderEntry *run_folder_list(const char *folder, int *count);
