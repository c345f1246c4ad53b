#include "platform/file.h"

#include "platform/draft.h"

bool file_move_aside(const char *path, const char *label, Path *aside, Error *error)
{
    Path target;
    int number = 0;

    if (!follow_links(path, &target))
        return file_fault(error, path);
    do {
        if (snprintf(aside->text, PATH_SIZE, "%s.%s-%d", target.text, label, ++number) >= PATH_SIZE)
            return error_set(error, "%s: the path is too long", path);
    } while (file_name_is_taken(aside->text));
    return rename(target.text, aside->text) == 0 || file_fault(error, path);
}
