#include "platform/file.h"

#include <errno.h>
#include <unistd.h>

#include "platform/descriptor.h"
#include "platform/draft.h"
#include "platform/windows/handle.h"

typedef enum { FOUND_NOTHING, FOUND_FILE, FOUND_FOLDER, FOUND_DEVICE } Found;

static Found kind_of(HANDLE handle, BY_HANDLE_FILE_INFORMATION *about)
{
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, about))
        return FOUND_DEVICE;
    return about->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FOUND_FOLDER : FOUND_FILE;
}

/* Through any link. If nothing is found, errno says why. */
static Found look_at(const char *path, BY_HANDLE_FILE_INFORMATION *about)
{
    HANDLE handle = handle_open(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, NULL);

    if (handle == INVALID_HANDLE_VALUE)
        return FOUND_NOTHING;

    Found found = kind_of(handle, about);

    CloseHandle(handle);
    return found;
}

static bool is_ordinary(const char *path, Found found, Error *error)
{
    return found == FOUND_FILE || error_set(error, "%s: it must be an ordinary file", path);
}

bool file_exists(const char *path)
{
    BY_HANDLE_FILE_INFORMATION about;

    return look_at(path, &about) != FOUND_NOTHING ||
           (errno != ENOENT && errno != ENOTDIR && errno != EINVAL);
}

bool file_name_is_taken(const char *path)
{
    return GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES;
}

FILE *file_open_ordinary(const char *path, long long *size, Error *error)
{
    int file = descriptor_open(path, ACCESS_READ);
    FILE *stream = file < 0 ? NULL : fdopen(file, "rb");
    BY_HANDLE_FILE_INFORMATION about = {0};

    if (!stream) {
        file_fault(error, path);
    } else if (is_ordinary(path, kind_of(handle_of_descriptor(file), &about), error)) {
        *size = (long long)about.nFileSizeHigh << 32 | about.nFileSizeLow;
        return stream;
    } else {
        fclose(stream);
    }
    return NULL;
}

bool file_replace(const char *path, const void *bytes, size_t size, Error *error)
{
    BY_HANDLE_FILE_INFORMATION old = {0};
    Found found = look_at(path, &old);
    Draft draft;

    if (found != FOUND_NOTHING && !is_ordinary(path, found, error))
        return false;
    if (old.dwFileAttributes & FILE_ATTRIBUTE_READONLY)
        return error_set(error, "%s: the file is read-only", path);

    bool replaced = (draft_write(&draft, path, bytes, size) && draft_publish(&draft)) ||
                    file_fault(error, path);

    draft_end(&draft);
    return replaced;
}

/* A named pipe takes its first visitor for the writer, so there is no looking before opening. */
bool file_deliver(const char *path, const void *bytes, size_t size, Error *error)
{
    int file = handle_to_descriptor(handle_open(path, GENERIC_WRITE, OPEN_EXISTING, NULL));
    bool device = file >= 0 && GetFileType(handle_of_descriptor(file)) != FILE_TYPE_DISK;
    bool written = device && (descriptor_write(file, bytes, size) || file_fault(error, path));

    if (file >= 0)
        close(file);
    return device ? written : file_replace(path, bytes, size, error);
}
