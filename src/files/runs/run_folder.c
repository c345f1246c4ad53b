#include "files/runs/run_folder.h"

#include <stdlib.h>

#include "base/text.h"
#include "platform/calendar.h"
#include "platform/file.h"
#include "platform/journal.h"

static const char *const SUFFIXES[] = {[KEPT_FOR_GOOD] = ".jsonl", [KEPT_AS_TRY] = ".try.jsonl"};

/* One that is still being played or looked back on is locked, and stays. */
static void delete_old_tries(const char *folder)
{
    int count;
    FolderEntry *tries = folder_list(folder, SUFFIXES[KEPT_AS_TRY], &count);

    for (int i = 0; i < count; i++) {
        Error left_for_next_time;
        Path path;

        if (path_join(&path, folder, tries[i].name, &left_for_next_time))
            journal_delete(path.text, &left_for_next_time);
    }
    free(tries);
}

bool run_file_is_named(const char *name)
{
    return text_ends_with(name, SUFFIXES[KEPT_FOR_GOOD]);
}

bool run_folder_name(const char *folder, Keeping keeping, int number, Path *path, Error *error)
{
    Date now = calendar_now(ZONE_LOCAL);
    char name[FILE_NAME_SIZE];

    snprintf(name, sizeof name, "%s-%.2s%.2s%.2s-%02d%s", now.day, now.clock, now.clock + 3,
             now.clock + 6, number, SUFFIXES[keeping]);
    return path_join(path, folder, name, error);
}

static Recorder *begin_under_free_name(const char *folder, Keeping keeping, const Game *game,
                                       RunMarks marks, Path *path, Error *error)
{
    for (int number = 1;; number++) {
        if (!run_folder_name(folder, keeping, number, path, error))
            return NULL;
        if (file_name_is_taken(path->text))
            continue;

        Recorder *recorder = recorder_begin(path->text, game, marks, error);

        /* Another window may have taken the name since the look above. */
        if (recorder || !file_name_is_taken(path->text))
            return recorder;
    }
}

Recorder *run_folder_begin(const char *folder, Keeping keeping, const Game *game, RunMarks marks,
                           Path *path, Error *error)
{
    Recorder *recorder = folder_make(folder, error)
                             ? begin_under_free_name(folder, keeping, game, marks, path, error)
                             : NULL;

    if (keeping == KEPT_AS_TRY)
        delete_old_tries(folder);
    return recorder;
}

FolderEntry *run_folder_list(const char *folder, int *count)
{
    int all;
    FolderEntry *files = folder_list(folder, SUFFIXES[KEPT_FOR_GOOD], &all);

    *count = 0;
    for (int i = 0; i < all; i++) {
        if (!text_ends_with(files[i].name, SUFFIXES[KEPT_AS_TRY]))
            files[(*count)++] = files[i];
    }
    folder_sort_newest_first(files, *count);
    return files;
}
