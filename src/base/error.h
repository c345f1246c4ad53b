/* Why something was refused, in words for the person who can mend it.
 *
 * A function that can meet bad input takes an Error last and returns false or NULL once it has
 * filled it in. A broken invariant is not an Error: it asserts. */
#pragma once

#include <stdbool.h>

#include "base/language.h"

C_LINKAGE_BEGIN

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

typedef struct {
    char message[4608]; /* room for the longest path, and a cause after it */
} Error;

/* Both return false, so that a caller can `return error_set(...)`. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts a place, such as "FILE:LINE: ", in front of the message that is there. */
bool error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Tests of one field of a caller's rules, to be joined with &&. The error begins with its name. */

static inline bool error_unless_within(Error *error, const char *field, int value, int low,
                                       int high)
{
    if (value >= low && value <= high)
        return true;
    error_set(error, "%s must be from %d to %d, not %d", field, low, high, value);
    return false;
}

static inline bool error_unless(Error *error, const char *field, bool holds, const char *must)
{
    if (!holds)
        error_set(error, "%s must %s", field, must);
    return holds;
}

C_LINKAGE_END
