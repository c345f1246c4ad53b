/* What a lab is opened with. */
#pragma once

#include "files/warnings.h"
#include "game/model/content.h"

/* The content is lent for the lab's life. A lab copies the rest, if it wants to keep it. */
typedef struct {
    const char *seed;        /* NULL for the lab's own example */
    const char *level;       /* a file for the exit check to open, or NULL */
    const char *save_folder; /* for the exit check's levels that have no file of their own; or "" */
    const Content *content;
    bool guard;
    Warnings warnings; /* about the levels that it opens */
} LabRequest;
