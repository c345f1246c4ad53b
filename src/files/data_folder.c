#include "files/data_folder.h"

#include "base/number.h"
#include "platform/file.h"
#include "platform/folder.h"

bool data_folder_find(const char *name, Path *path, Error *error)
{
    Path folder;
    Path searched[2];

    if (!folder_of_program(&folder, error))
        return false;
    for (int i = 0; i < COUNT_OF(searched); i++) {
        if (!path_join(&searched[i], folder.text, "share/fairhaunt", error) ||
            !path_join(path, searched[i].text, name, error))
            return false;
        if (file_exists(path->text))
            return true;
        folder = path_folder(folder.text);
    }
    return error_set(error, "cannot find %s in %s or in %s", name, searched[0].text,
                     searched[1].text);
}
