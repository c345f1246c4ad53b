#include "support/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

#include "platform/folder.h"
#include "support/check.h"
#include "support/system.h"

static Path folder;

Path scratch_path(const char *name)
{
    Path path;
    Error error;

    if (!*folder.text)
        folder = system_temporary_folder();
    assert_true(path_join(&path, folder.text, name, &error));
    return path;
}

void scratch_put(const char *name, const char *text)
{
    FILE *file = fopen(scratch_path(name).text, "wb");

    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

const char *scratch_text(const char *name)
{
    static char text[1 << 16];
    FILE *file = fopen(scratch_path(name).text, "rb");

    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

int scratch_count(void)
{
    Error error;
    int count = -1;

    free(folder_read(scratch_path("").text, &count, &error));
    return count;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return system_remove(path);
}

int scratch_clear(void **state)
{
    int failed = *folder.text && nftw(folder.text, remove_one, 8, FTW_DEPTH | FTW_PHYS) != 0;

    (void)state;
    folder.text[0] = '\0';
    return failed;
}
