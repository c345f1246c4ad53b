/* What the program says to the person who started it, and whether its results got out. */
#pragma once

#include "base/error.h"

/* Prints "fairhaunt: message" as one line of standard error, as text_printable() makes it. */
void console_tell(const char *message);

/* Flushes standard output. False, with the cause, if any write to it has ever failed. Call it soon
 * after printing, since the C library keeps the cause only in errno. */
bool console_flush(Error *error);
