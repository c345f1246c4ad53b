/* How an older `internal` becomes today's.
 *
 * To change what `internal` holds: raise INTERNAL_VERSION, add a step to the end of MIGRATIONS, and
 * add fixtures of the new version beside the old ones, which must still open. */
#pragma once

#include <jansson.h>

enum { INTERNAL_VERSION = 1 };

/* Changes a whole state in place, from one version to the next. Nothing in it has been checked, so
 * pass over what is missing or of the wrong type: the reader will name the fault. */
typedef void (*Migration)(json_t *state);

/* Oldest first, and ending with NULL. The last step leads to INTERNAL_VERSION. */
extern const Migration MIGRATIONS[];
