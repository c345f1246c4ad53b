/* Between Windows' handles and the C library's descriptors. Whatever fails here sets errno.
 *
 * The manifest makes UTF-8 the code page, so the calls that take `char` take the game's own text.
 */
#pragma once

#include <windows.h>

/* Opens a file or a folder, and leaves others free to read, write, rename or delete it. */
HANDLE handle_open(const char *path, DWORD access, DWORD disposition,
                   SECURITY_ATTRIBUTES *security);

/* The descriptor takes over the handle. -1 for INVALID_HANDLE_VALUE. */
int handle_to_descriptor(HANDLE handle);

HANDLE handle_of_descriptor(int file);
