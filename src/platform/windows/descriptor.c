#include "platform/descriptor.h"

#include "platform/windows/fault.h"
#include "platform/windows/handle.h"

int descriptor_open(const char *path, Access access)
{
    DWORD rights = access == ACCESS_READ ? GENERIC_READ : GENERIC_READ | GENERIC_WRITE;

    return handle_to_descriptor(handle_open(path, rights, OPEN_EXISTING, NULL));
}

/* Nobody else can read a locked byte, so it is one far beyond the end of any file. */
bool descriptor_lock(int file, Access access)
{
    OVERLAPPED far_away = {.OffsetHigh = 1 << 30};
    DWORD how = LOCKFILE_FAIL_IMMEDIATELY | (access == ACCESS_READ ? 0 : LOCKFILE_EXCLUSIVE_LOCK);

    return LockFileEx(handle_of_descriptor(file), how, 0, 1, 0, &far_away) || fault_to_errno();
}

/* _commit() would keep the game's own thread from the descriptor until the disk had finished. */
bool descriptor_sync(int file)
{
    return FlushFileBuffers(handle_of_descriptor(file)) || fault_to_errno();
}
