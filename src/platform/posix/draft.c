#include "platform/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/descriptor.h"

enum {
    MOST_LINKS = 40,
    ANYONE_MAY_EDIT = S_IRUSR | S_IWUSR | S_IRGRP | S_IWGRP | S_IROTH | S_IWOTH,
    PERMISSIONS = S_IRWXU | S_IRWXG | S_IRWXO | S_ISUID | S_ISGID,
};

static _Thread_local sigset_t signals_before;

static bool fail(int cause)
{
    errno = cause;
    return false;
}

/* The path of `name` as it is seen from the folder that holds `neighbour`. */
static bool path_beside(Path *path, Path neighbour, const char *name)
{
    int folder = name[0] == '/' ? 0 : (int)(path_name(neighbour.text) - neighbour.text);

    return snprintf(path->text, PATH_SIZE, "%.*s%s", folder, neighbour.text, name) < PATH_SIZE ||
           fail(ENAMETOOLONG);
}

bool follow_links(const char *path, Path *target)
{
    if (!path_beside(target, (Path){""}, path))
        return false;
    for (int links = 0; links < MOST_LINKS; links++) {
        Path link = {""};

        if (readlink(target->text, link.text, PATH_SIZE - 1) < 0)
            return errno == EINVAL || errno == ENOENT;
        if (!path_beside(target, *target, link.text))
            return false;
    }
    return fail(ELOOP);
}

static bool create(Draft *draft, mode_t mode)
{
    int number = 0;

    do {
        char name[64];

        snprintf(name, sizeof name, ".fairhaunt-%d-%d.new", (int)getpid(), ++number);
        if (!path_beside(&draft->path, draft->target, name))
            return false;
        draft->file = open(draft->path.text, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    } while (draft->file < 0 && errno == EEXIST);
    return draft->file >= 0;
}

/* Only root may give a file away, and FAT has no permissions: so this goes as far as it can. */
static void make_like(int file, const struct stat *like)
{
    bool same_group =
        fchown(file, like->st_uid, like->st_gid) == 0 || fchown(file, (uid_t)-1, like->st_gid) == 0;

    /* What one group was allowed is not handed to another. */
    fchmod(file, like->st_mode & PERMISSIONS & ~(same_group ? 0U : S_IRWXG));
}

bool draft_write(Draft *draft, const char *path, const void *bytes, size_t size)
{
    struct stat old;
    bool replaces = stat(path, &old) == 0;
    sigset_t stops;

    *draft = (Draft){.file = -1};
    sigemptyset(&stops);
    sigaddset(&stops, SIGHUP);
    sigaddset(&stops, SIGINT);
    sigaddset(&stops, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stops, &signals_before);
    if (!follow_links(path, &draft->target) ||
        !create(draft, replaces ? S_IRUSR | S_IWUSR : ANYONE_MAY_EDIT))
        return false;
    if (replaces)
        make_like(draft->file, &old);
    return descriptor_write(draft->file, bytes, size) && descriptor_sync(draft->file);
}

bool draft_publish(Draft *draft)
{
    draft->published = rename(draft->path.text, draft->target.text) == 0;
    return draft->published;
}

/* Some file systems cannot sync a folder, and the file is whole either way: so this cannot fail. */
static void sync_folder(Path folder)
{
    int file = open(folder.text, O_RDONLY | O_CLOEXEC);

    if (file >= 0) {
        fsync(file);
        close(file);
    }
}

void draft_end(Draft *draft)
{
    if (draft->published)
        sync_folder(path_folder(draft->target.text));
    else if (draft->file >= 0)
        unlink(draft->path.text);
    if (draft->file >= 0)
        close(draft->file);
    pthread_sigmask(SIG_SETMASK, &signals_before, NULL);
}
