#include "files/runs/run_import.h"

#include <stdlib.h>

#include "base/memory.h"
#include "files/runs/run_folder.h"
#include "files/runs/run_summary.h"
#include "platform/file.h"
#include "platform/journal.h"

static bool save_new(const char *folder, const char *bytes, size_t size, Path *copy, Error *error)
{
    for (int number = 1; run_folder_name(folder, KEPT_FOR_GOOD, number, copy, error); number++) {
        Journal *journal = journal_create(copy->text, bytes, size, error);

        if (journal && journal_close(journal, error))
            return true;
        if (journal || !file_name_is_taken(copy->text))
            return error_prefix(error, "%s: ", copy->text);
    }
    return false;
}

bool run_import(const char *path, const char *folder, const Content *content, Path *copy,
                Error *error)
{
    RunSummary summary;
    long long size = 0;
    FILE *file = run_summary_read(path, content, &summary, error)
                     ? file_open_ordinary(path, &size, error)
                     : NULL;

    if (!file)
        return false;

    char *bytes = memory_new((size_t)size, 1);
    size_t read = fread(bytes, 1, (size_t)size, file);
    bool copied = (!ferror(file) || file_fault(error, path)) && folder_make(folder, error) &&
                  save_new(folder, bytes, read, copy, error);

    fclose(file);
    free(bytes);
    return copied;
}
