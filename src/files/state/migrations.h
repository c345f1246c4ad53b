/* How an older `internal` becomes today's.
 *
 * To change what `internal` holds: raise INTERNAL_VERSION, add a step to the end of MIGRATIONS, and
 * add fixtures of the new version beside the old ones, which must still open. */
#pragma once

#include "files/state/state_parts.h"

enum { INTERNAL_VERSION = 2 };

/* The merge patch that takes a state from one version to the next, for the caller to own.
 *
 * It runs on every line of an old file, so it may leave out a part that the line's `changes` do not
 * touch: that is not read again. Nothing has been checked, so pass over what is missing or of the
 * wrong type: the reader will name the fault. */
typedef json_t *Migration(const json_t *state, Changes changes);

/* Oldest first, and ending with NULL. The last step leads to INTERNAL_VERSION. */
extern Migration *const MIGRATIONS[];
