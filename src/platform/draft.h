/* How a file comes to be whole or not at all: it is written under a hidden name in the same folder,
 * synced, and only then renamed. It is for platform/ alone, and whatever fails here sets errno. */
#pragma once

#include <stddef.h>

#include "platform/path.h"

typedef struct {
    Path path;
    Path target;
    int file; /* its descriptor, or -1 */
    bool published;
} Draft;

/* Where a path leads once its last part is no symbolic link. Nothing need be there. */
bool follow_links(const char *path, Path *target);

/* Writes the draft of what `path` leads to, with the permissions of the file that is there, if any.
 * End the draft whatever the answer, and before the next: until then Ctrl+C waits, where the system
 * allows that, so that it leaves none behind. */
bool draft_write(Draft *draft, const char *path, const void *bytes, size_t size);

/* Renames it over whatever has the target's name. */
bool draft_publish(Draft *draft);

/* Removes it unless it was published, and closes `file` unless that is -1. */
void draft_end(Draft *draft);
