/* A folder for one test's files. */
#pragma once

#include "platform/path.h"

/* A name in it. The folder is made when it is first needed. */
Path scratch_path(const char *name);

void scratch_put(const char *name, const char *text);

/* The file's text, until the next call. */
const char *scratch_text(const char *name);

/* How many things are in the folder, hidden ones too. */
int scratch_count(void);

/* A cmocka teardown: removes the folder. */
int scratch_clear(void **state);
