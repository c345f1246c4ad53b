/* How a file comes to be whole or not at all: it is written under a hidden name in the same folder,
 * synced, and only then renamed. Whatever fails here sets errno. */
#pragma once

#include <signal.h>
#include <stddef.h>
#include <sys/stat.h>

#include "platform/path.h"

typedef struct {
    Path path;
    Path target;
    int file; /* its descriptor, or -1 */
    bool published;
    sigset_t signals_before;
} Draft;

/* Where a path leads once its last part is no symbolic link. Nothing need be there. */
bool follow_links(const char *path, Path *target);

bool write_all(int file, const void *bytes, size_t size);

/* Writes the draft of what `path` leads to, with the owner and permissions of `like` unless that is
 * NULL. End the draft whatever the answer: until then Ctrl+C waits, so that it leaves none behind.
 */
bool draft_write(Draft *draft, const char *path, const struct stat *like, const void *bytes,
                 size_t size);

/* Renames it over whatever has the target's name. */
bool draft_publish(Draft *draft);

/* Removes it unless it was published, and closes `file` unless that is -1. */
void draft_end(Draft *draft);
