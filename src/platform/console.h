/* What the program says to the person who started it, and whether its results got out. */
#pragma once

#include "base/error.h"

/* Prints "fairhaunt: message" as one line of standard error, as text_printable() makes it. */
void console_tell(const char *message);

/* What was last told, or "". */
const char *console_last_told(void);

/* Prints a user's text on standard output, as text_printable() makes it. */
void console_print_text(const char *text);

/* Whether every write to standard output so far has worked. Ask now and then during a long result,
 * and stop if not: that also notes the cause, which the C library keeps only in errno. */
bool console_works(void);

/* The same, after flushing it. */
bool console_flush(void);

/* The same, with the cause of the first failure. Only the end of the program need tell it. */
bool console_finish(Error *error);
