#include "platform/file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/descriptor.h"
#include "platform/draft.h"

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0 || (errno != ENOENT && errno != ENOTDIR);
}

bool file_name_is_taken(const char *path)
{
    struct stat status;

    return lstat(path, &status) == 0;
}

static bool is_ordinary(const char *path, const struct stat *status, Error *error)
{
    return S_ISREG(status->st_mode) || error_set(error, "%s: it must be an ordinary file", path);
}

FILE *file_open_ordinary(const char *path, long long *size, Error *error)
{
    int file = descriptor_open(path, ACCESS_READ);
    FILE *stream = file < 0 ? NULL : fdopen(file, "rb");
    struct stat status;

    if (!stream || fstat(file, &status) != 0) {
        file_fault(error, path);
    } else if (is_ordinary(path, &status, error)) {
        *size = status.st_size;
        return stream;
    }
    if (stream)
        fclose(stream);
    return NULL;
}

/* Renaming asks only the folder's leave. The bits are read too, since root is never refused. */
static bool is_writable(const char *path, const struct stat *status, Error *error)
{
    if (!(status->st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)))
        return error_set(error, "%s: the file is read-only", path);
    return access(path, W_OK) == 0 || file_fault(error, path);
}

bool file_replace(const char *path, const void *bytes, size_t size, Error *error)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    Draft draft;

    if (exists && !(is_ordinary(path, &old, error) && is_writable(path, &old, error)))
        return false;

    bool replaced = (draft_write(&draft, path, bytes, size) && draft_publish(&draft)) ||
                    file_fault(error, path);

    draft_end(&draft);
    return replaced;
}

bool file_deliver(const char *path, const void *bytes, size_t size, Error *error)
{
    struct stat status;

    /* /dev/stdout can also lead to an ordinary file that has no name left to replace. */
    if (stat(path, &status) != 0 || (S_ISREG(status.st_mode) && status.st_nlink > 0))
        return file_replace(path, bytes, size, error);

    int file = open(path, O_WRONLY | O_CLOEXEC);
    bool written = (file >= 0 && descriptor_write(file, bytes, size)) || file_fault(error, path);

    if (file >= 0)
        close(file);
    return written;
}
