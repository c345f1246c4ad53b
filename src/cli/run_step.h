/* The state that a run file and --step name. */
#pragma once

#include "cli/run_options.h"
#include "game/model/state.h"

/* After that many actions, or the last for NOT_GIVEN. It checks the whole file, and writes nothing.
 */
bool run_step_read(const char *path, int step, const Content *content, Game *game, Error *error);
