/* What looks like a mistake in a file that loads all the same, such as a misspelt name. */
#pragma once

#include "base/error.h"

/* Wherever a reader takes Warnings, NULL or all zeros is a caller that does not care. */
typedef struct {
    void (*tell)(void *context, const char *message);
    void *context;
    int count;
} Warnings;

Warnings warnings_to_console(void);

/* The message begins with its place. After a screenful, the rest are only said to exist. */
void warnings_add(Warnings *warnings, const char *format, ...) PRINTF_LIKE(2, 3);

/* Whether a slip of the fingers could have made `typed` of a lower-case `name`: one letter added,
 * dropped, changed or swapped with the next, or two in a long name. */
bool name_is_near(const char *typed, const char *name);
