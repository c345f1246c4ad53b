/* Looking for a file, opening it, and writing it whole. Every fault begins with the path. */
#pragma once

#include <stdio.h>

#include "platform/path.h"

/* False only if it is certain that there is none, as when the path is a link that leads nowhere. A
 * file that is merely out of reach exists, and opening it tells why. */
bool file_exists(const char *path);

/* Whether anything has this name, even a link that leads nowhere. */
bool file_name_is_taken(const char *path);

/* Opens a file to read its bytes, and gives their number. NULL for a folder, a pipe or a device,
 * so it never waits. */
FILE *file_open_ordinary(const char *path, long long *size, Error *error);

/* Makes the file or replaces it. It has all of its old bytes or all of the new, even if the power
 * fails. It keeps its permissions, and a symbolic link stays and is written through. A read-only
 * file is refused, and so is anything but an ordinary file. */
bool file_replace(const char *path, const void *bytes, size_t size, Error *error);

/* For a command's result: the same, except that a pipe or a device is written to. */
bool file_deliver(const char *path, const void *bytes, size_t size, Error *error);

/* Gives the file the name PATH.LABEL-N, with the first N that is free. If the path is a symbolic
 * link, that stays, and the file behind it is renamed where it lies. */
bool file_move_aside(const char *path, const char *label, Path *aside, Error *error);
