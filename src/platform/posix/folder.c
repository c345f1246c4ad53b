#include "platform/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"

enum { LOCK_TRIES = 1500, LOCK_NAP_NANOSECONDS = 2000000 };

struct FolderLock {
    int folder;
};

static bool make_with_parents(const char *folder, mode_t mode, Error *error)
{
    Path path;

    if (!path_join(&path, folder, "", error))
        return false;
    for (char *slash = strchr(path.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path.text, mode) != 0 && errno != EEXIST)
            return file_fault(error, path.text);
        *slash = '/';
    }
    return true;
}

bool folder_make(const char *folder, Error *error)
{
    return make_with_parents(folder, S_IRWXU | S_IRWXG | S_IRWXO, error);
}

static const char *absolute_path_in(const char *variable)
{
    const char *value = getenv(variable);

    return value && value[0] == '/' ? value : NULL;
}

/* As the XDG specification has it. SDL_GetPrefPath() would obey an empty or a relative variable. */
bool folder_of_user(const char *program, Path *folder, Error *error)
{
    const char *data = absolute_path_in("XDG_DATA_HOME");
    const char *home = absolute_path_in("HOME");
    Path usual;

    if (!data && !home)
        return error_set(error, "neither XDG_DATA_HOME nor HOME is the full path of a folder");
    return (data || path_join(&usual, home, ".local/share", error)) &&
           path_join(folder, data ? data : usual.text, program, error) &&
           make_with_parents(folder->text, S_IRWXU, error);
}

static int is_within(const struct dirent *entry)
{
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

static int by_bytes(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

static void describe(FolderEntry *entry, const char *folder, const char *name)
{
    struct stat status;
    Error too_long;
    Path path;

    snprintf(entry->name, sizeof entry->name, "%s", name);
    if (path_join(&path, folder, entry->name, &too_long) && stat(path.text, &status) == 0) {
        entry->ordinary = S_ISREG(status.st_mode);
        entry->changed = status.st_mtime;
    }
}

FolderEntry *folder_read(const char *folder, int *count, Error *error)
{
    struct dirent **found;
    int found_count = scandir(folder, &found, is_within, by_bytes);

    if (found_count < 0) {
        file_fault(error, folder);
        return NULL;
    }

    FolderEntry *entries = memory_new((size_t)found_count, sizeof *entries);

    for (int i = 0; i < found_count; i++) {
        describe(&entries[i], folder, found[i]->d_name);
        free(found[i]);
    }
    free(found);
    *count = found_count;
    return entries;
}

/* A holder that has been stopped, as by Ctrl+Z, must not hang this process too. */
static bool wait_for_lock(int folder, const char *path, Error *error)
{
    for (int tries = 0; tries < LOCK_TRIES; tries++) {
        if (flock(folder, LOCK_EX | LOCK_NB) == 0)
            return true;
        if (errno != EWOULDBLOCK)
            return file_fault(error, path);
        nanosleep(&(struct timespec){.tv_nsec = LOCK_NAP_NANOSECONDS}, NULL);
    }
    return error_set(error, "%s: another program has locked the folder", path);
}

FolderLock *folder_lock(const char *folder, Error *error)
{
    FolderLock *lock = memory_new(1, sizeof *lock);

    lock->folder = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock->folder < 0 ? file_fault(error, folder) : wait_for_lock(lock->folder, folder, error))
        return lock;
    folder_unlock(lock);
    return NULL;
}

void folder_unlock(FolderLock *lock)
{
    if (lock->folder >= 0)
        close(lock->folder);
    free(lock);
}
