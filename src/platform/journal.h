/* A file that only grows, by whole entries, and has one writer at a time. Readers are not kept out.
 *
 * What has been appended outlives the process at once, and a power cut once it is synced. A fault
 * is only the cause: the caller knows what to call the file. */
#pragma once

#include <stddef.h>

#include "base/error.h"

typedef struct Journal Journal;

/* The file appears with these bytes, synced, or does not appear. It never replaces one that is
 * there. NULL on a fault. */
Journal *journal_create(const char *path, const void *bytes, size_t size, Error *error);

/* Takes over a file that is there, and changes nothing in it. NULL on a fault, as when it has a
 * writer already. */
Journal *journal_open(const char *path, Error *error);

/* Says that only the first `size` bytes are whole entries. The next append cuts off the rest. */
void journal_end_at(Journal *journal, size_t size);

/* After a failure, whatever part of the entry was written is cut off again. */
bool journal_append(Journal *journal, const void *bytes, size_t size, Error *error);

/* Has all that is appended so far synced, and does not wait for it. False if an earlier sync has
 * failed since the last call. */
bool journal_sync_soon(Journal *journal, Error *error);

/* Syncs and waits, then lets the file go and frees the journal, whatever the answer. */
bool journal_close(Journal *journal, Error *error);

bool journal_has_writer(const char *path);

/* Refuses a file that has a writer. Of a symbolic link, it deletes only the link. */
bool journal_delete(const char *path, Error *error);
