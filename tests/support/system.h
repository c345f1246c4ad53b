/* What the tests of platform/ and files/ ask of an operating system, beyond what the game does. */
#pragma once

#include <stddef.h>

#include "platform/path.h"

/* A new, empty folder among the system's temporary files. */
Path system_temporary_folder(void);

/* Removes a file, even a read-only one, or an empty folder. 0 if it is gone. */
int system_remove(const char *path);

/* Runs `work` in that many processes at once, each with its number, and counts those that say true.
 * The work may rely on nothing but its arguments. */
int system_run_processes(int count, bool (*work)(int number, const char *folder),
                         const char *folder);

/* A write stops, as on a full disk, where the file reaches this size. */
void system_limit_files(size_t bytes);
void system_unlimit_files(void);

#ifdef _WIN32
/* A test that defines this gets the game's syncs, as it does where the C library has one. */
int fsync(int fd);
#endif
