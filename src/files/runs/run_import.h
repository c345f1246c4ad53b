/* Adding a run from elsewhere to the player's own. */
#pragma once

#include "game/model/content.h"
#include "platform/path.h"

/* Copies the file into the folder of runs under a new name, and gives that. A file whose end is not
 * a run's is refused. */
bool run_import(const char *path, const char *folder, const Content *content, Path *copy,
                Error *error);
