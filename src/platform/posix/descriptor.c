#include "platform/descriptor.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

int descriptor_open(const char *path, Access access)
{
    /* Without O_NONBLOCK, opening a pipe would wait for a writer. */
    return open(path, (access == ACCESS_READ ? O_RDONLY : O_RDWR) | O_NONBLOCK | O_CLOEXEC);
}

bool descriptor_lock(int file, Access access)
{
    return flock(file, (access == ACCESS_READ ? LOCK_SH : LOCK_EX) | LOCK_NB) == 0;
}

bool descriptor_sync(int file)
{
    return fsync(file) == 0;
}
