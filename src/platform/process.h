/* The running program and its standard streams. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Call it before any file is opened. A standard stream that is closed is given a stand-in, so that
 * no file can take its place, and using it still fails. A limit on the size of files becomes a
 * failed write, like a full disk, and no longer ends the program. False if it is unsafe to go on.
 */
bool process_begin(void);

bool process_has_terminal(FILE *stream);

/* Shows why the program is ending, if it was built to be started with no standard error. */
void process_show_failure(const char *message);

/* A number that differs between calls, and between processes that ask at the same moment. */
uint64_t process_entropy(void);
