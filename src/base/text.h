/* The small work on text that ISO C leaves out. */
#pragma once

#include <stdbool.h>

#include "base/language.h"

C_LINKAGE_BEGIN

/* Only the letters of ASCII have a case here. */
bool text_equal_in_any_case(const char *a, const char *b);

/* Whether there is something, and then the suffix. */
bool text_ends_with(const char *text, const char *suffix);

/* A copy, to free(). */
char *text_copy(const char *text);

/* A copy that a terminal will only show, and never obey, to free(). Each byte of a control
 * character, C1 included, and each byte that is not UTF-8 becomes \xNN. All else is as it was. */
char *text_printable(const char *text);

C_LINKAGE_END
