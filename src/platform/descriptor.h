/* An open file of the C library's, used in the ways that its own calls lack on some system. It is
 * for platform/ alone, and whatever fails here sets errno. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum { ACCESS_READ, ACCESS_READ_WRITE } Access;

/* Opens a file that is there, without waiting, and leaves others free to read, rename or delete it.
 * -1 on a fault. */
int descriptor_open(const char *path, Access access);

/* Locks it until it is closed: against all other lockers for a writer, and against writers for a
 * reader. It stops nobody from reading. If the file is locked already, errno is EWOULDBLOCK. */
bool descriptor_lock(int file, Access access);

bool descriptor_write(int file, const void *bytes, size_t size);

/* Waits until all that was written is on the disk. */
bool descriptor_sync(int file);
