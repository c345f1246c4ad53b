#include "files/data_folder.h"

#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/number.h"

bool path_join(Path *path, const char *folder, const char *name, Error *error)
{
    if (snprintf(path->text, sizeof path->text, "%s/%s", folder, name) >= (int)sizeof path->text)
        return error_set(error, "%s: %s", folder, strerror(ENAMETOOLONG));
    return true;
}

bool data_folder_find(const char *name, Path *path, Error *error)
{
    Path program;
    Path searched[2];

    if (!realpath("/proc/self/exe", program.text))
        return error_set(error, "cannot tell where the program is: %s", strerror(errno));

    char *folder = program.text;

    for (int i = 0; i < COUNT_OF(searched); i++) {
        folder = dirname(folder);
        if (!path_join(&searched[i], folder, "share/fairhaunt", error) ||
            !path_join(path, searched[i].text, name, error))
            return false;
        if (access(path->text, F_OK) == 0)
            return true;
    }
    return error_set(error, "cannot find %s in %s or in %s", name, searched[0].text,
                     searched[1].text);
}
