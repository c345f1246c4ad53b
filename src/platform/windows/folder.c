#include "platform/folder.h"

#include <SDL.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/windows/fault.h"
#include "platform/windows/handle.h"

enum { LOCK_PATIENCE_MS = 3000 };

struct FolderLock {
    HANDLE mutex;
};

static bool is_folder(const char *path)
{
    DWORD attributes = GetFileAttributesA(path);

    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY;
}

/* A drive or a network share cannot be made, so only the last step's failure counts. */
bool folder_make(const char *folder, Error *error)
{
    Path path;

    if (!path_join(&path, folder, "", error))
        return false;
    for (char *end = strpbrk(path.text + 1, "/\\"); end; end = strpbrk(end + 1, "/\\")) {
        char separator = *end;

        *end = '\0';
        if (!CreateDirectoryA(path.text, NULL))
            fault_to_errno();
        *end = separator;
    }
    return is_folder(folder) || file_fault(error, folder);
}

bool folder_of_user(const char *program, Path *folder, Error *error)
{
    char *with_separator = SDL_GetPrefPath(NULL, program);

    if (!with_separator)
        return error_set(error, "cannot make a folder in AppData: %s", SDL_GetError());
    *folder = path_folder(with_separator);
    SDL_free(with_separator);
    return true;
}

/* A FILETIME counts tenths of a microsecond from 1601. */
static time_t moment_of(FILETIME time)
{
    const long long seconds_before_1970 = 11644473600;
    const long long ticks_per_second = 10000000;

    return ((long long)time.dwHighDateTime << 32 | time.dwLowDateTime) / ticks_per_second -
           seconds_before_1970;
}

/* The folder's own record of a file lags while the file is open, and describes a link itself. */
static FolderEntry describe(const char *folder, const wchar_t *name)
{
    FolderEntry entry = {0};
    BY_HANDLE_FILE_INFORMATION about;
    Error too_long;
    Path path;

    if (!WideCharToMultiByte(CP_UTF8, 0, name, -1, entry.name, FILE_NAME_SIZE - 1, NULL, NULL) ||
        !path_join(&path, folder, entry.name, &too_long))
        return entry;

    HANDLE file = handle_open(path.text, FILE_READ_ATTRIBUTES, OPEN_EXISTING, NULL);

    if (file == INVALID_HANDLE_VALUE)
        return entry;
    if (GetFileInformationByHandle(file, &about)) {
        entry.ordinary = !(about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY);
        entry.changed = moment_of(about.ftLastWriteTime);
    }
    CloseHandle(file);
    return entry;
}

static int by_bytes(const void *first, const void *second)
{
    return strcmp(((const FolderEntry *)first)->name, ((const FolderEntry *)second)->name);
}

/* In UTF-16, since one name that was too long for a `char` listing would end it. */
FolderEntry *folder_read(const char *folder, int *count, Error *error)
{
    wchar_t wide[PATH_SIZE];
    WIN32_FIND_DATAW found;
    Path pattern;

    if (!path_join(&pattern, folder, "*", error))
        return NULL;
    MultiByteToWideChar(CP_UTF8, 0, pattern.text, -1, wide, PATH_SIZE);

    HANDLE search = FindFirstFileW(wide, &found);

    if (search == INVALID_HANDLE_VALUE) {
        fault_to_errno();
        file_fault(error, folder);
        return NULL;
    }

    FolderEntry *entries = memory_new(0, sizeof *entries);

    *count = 0;
    do {
        if (wcscmp(found.cFileName, L".") == 0 || wcscmp(found.cFileName, L"..") == 0)
            continue;
        entries = memory_resize(entries, (size_t)*count + 1, sizeof *entries);
        entries[(*count)++] = describe(folder, found.cFileName);
    } while (FindNextFileW(search, &found));
    FindClose(search);
    qsort(entries, (size_t)*count, sizeof *entries, by_bytes);
    return entries;
}

/* A folder cannot be locked, so a mutex stands for it. It is named by what the folder is on its
 * disk, which is the same by whatever path it is reached. NULL with errno on a fault. */
static HANDLE open_mutex(const char *path)
{
    HANDLE folder = handle_open(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, NULL);
    BY_HANDLE_FILE_INFORMATION about;
    HANDLE mutex = NULL;
    char name[64];

    if (folder == INVALID_HANDLE_VALUE)
        return NULL;
    if (GetFileInformationByHandle(folder, &about)) {
        snprintf(name, sizeof name, "Global\\fairhaunt-%lx-%lx-%lx", about.dwVolumeSerialNumber,
                 about.nFileIndexHigh, about.nFileIndexLow);
        mutex = CreateMutexA(NULL, FALSE, name);
    }
    if (!mutex)
        fault_to_errno();
    CloseHandle(folder);
    return mutex;
}

FolderLock *folder_lock(const char *folder, Error *error)
{
    HANDLE mutex = open_mutex(folder);

    if (!mutex) {
        file_fault(error, folder);
        return NULL;
    }

    DWORD waited = WaitForSingleObject(mutex, LOCK_PATIENCE_MS);

    if (waited != WAIT_OBJECT_0 && waited != WAIT_ABANDONED) {
        CloseHandle(mutex);
        error_set(error, "%s: another program has locked the folder", folder);
        return NULL;
    }

    FolderLock *lock = memory_new(1, sizeof *lock);

    lock->mutex = mutex;
    return lock;
}

void folder_unlock(FolderLock *lock)
{
    ReleaseMutex(lock->mutex);
    CloseHandle(lock->mutex);
    free(lock);
}
