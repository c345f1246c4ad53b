/* The name of a file or folder, in UTF-8 with '/' between its parts, or on Windows '\'.
 *
 * The headers of platform/ are all that the game asks of an operating system. What one system does
 * its own way is in a folder of that system's name, and the rest is beside the headers. */
#pragma once

#include "base/error.h"

enum { PATH_SIZE = 4096 };

typedef struct {
    char text[PATH_SIZE];
} Path;

/* Both fail if the path would be too long. The second makes "FOLDER/NAME". */
bool path_set(Path *path, const char *text, Error *error);
bool path_join(Path *path, const char *folder, const char *name, Error *error);

/* What follows the last separator, and the folder that holds it: "." if the path names none. */
const char *path_name(const char *path);
Path path_folder(const char *path);

/* Sets the error to "PATH: what errno says", and returns false. */
bool file_fault(Error *error, const char *path);
