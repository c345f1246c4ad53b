/* Why something was refused, in words for the person who can mend it.
 *
 * A function that can meet bad input takes an Error last and returns false or NULL once it has
 * filled it in. A broken invariant is not an Error: it asserts. */
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

typedef struct {
    char message[4608]; /* room for the longest path, and a cause after it */
} Error;

/* Both return false, so that a caller can `return error_set(...)`. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts a place, such as "FILE:LINE: ", in front of the message that is there. */
bool error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
