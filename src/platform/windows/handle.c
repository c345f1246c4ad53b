#include "platform/windows/handle.h"

#include <fcntl.h>
#include <io.h>

#include "platform/windows/fault.h"

HANDLE handle_open(const char *path, DWORD access, DWORD disposition, SECURITY_ATTRIBUTES *security)
{
    HANDLE handle =
        CreateFileA(path, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, security,
                    disposition, FILE_FLAG_BACKUP_SEMANTICS, NULL);

    if (handle == INVALID_HANDLE_VALUE)
        fault_to_errno();
    return handle;
}

int handle_to_descriptor(HANDLE handle)
{
    if (handle == INVALID_HANDLE_VALUE)
        return -1;

    int file = _open_osfhandle((intptr_t)handle, _O_BINARY | _O_NOINHERIT);

    if (file < 0)
        CloseHandle(handle);
    return file;
}

HANDLE handle_of_descriptor(int file)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives a handle as a number */
    return (HANDLE)_get_osfhandle(file);
}
