#include "platform/draft.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "platform/descriptor.h"
#include "platform/windows/fault.h"
#include "platform/windows/handle.h"

enum { RENAME_TRIES = 50, RENAME_NAP_MS = 10 };

static bool fits(long long length)
{
    if (length >= PATH_SIZE)
        errno = ENAMETOOLONG;
    return length < PATH_SIZE;
}

bool follow_links(const char *path, Path *target)
{
    DWORD attributes = GetFileAttributesA(path);

    if (attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_REPARSE_POINT))
        return fits(snprintf(target->text, PATH_SIZE, "%s", path));

    HANDLE file = handle_open(path, 0, OPEN_EXISTING, NULL);

    if (file == INVALID_HANDLE_VALUE)
        return false;

    DWORD length = GetFinalPathNameByHandleA(file, target->text, PATH_SIZE, 0);
    bool found = length ? fits(length) : fault_to_errno();

    CloseHandle(file);
    return found;
}

/* Who may use a file, to free(). NULL if it is not there, or its disk has no permissions. */
static void *permissions_of(const char *path)
{
    DWORD size = 0;

    GetFileSecurityA(path, DACL_SECURITY_INFORMATION, NULL, 0, &size);

    void *permissions = memory_new(size, 1);

    if (size > 0 && GetFileSecurityA(path, DACL_SECURITY_INFORMATION, permissions, size, &size))
        return permissions;
    free(permissions);
    return NULL;
}

static bool create(Draft *draft, SECURITY_ATTRIBUTES *security)
{
    const char *target = draft->target.text;
    int number = 0;

    do {
        if (!fits(snprintf(draft->path.text, PATH_SIZE, "%.*s.fairhaunt-%d-%d.new",
                           (int)(path_name(target) - target), target, getpid(), ++number)))
            return false;
        draft->file = handle_to_descriptor(
            handle_open(draft->path.text, GENERIC_READ | GENERIC_WRITE, CREATE_NEW, security));
    } while (draft->file < 0 && errno == EEXIST);
    return draft->file >= 0;
}

bool draft_write(Draft *draft, const char *path, const void *bytes, size_t size)
{
    *draft = (Draft){.file = -1};
    if (!follow_links(path, &draft->target))
        return false;

    SECURITY_ATTRIBUTES security = {sizeof security, permissions_of(draft->target.text), FALSE};
    bool created = create(draft, &security);

    free(security.lpSecurityDescriptor);
    return created && descriptor_write(draft->file, bytes, size) && descriptor_sync(draft->file);
}

/* Windows will not replace a file that is open, as it is for a moment when another window or a
 * virus scanner reads it. */
bool draft_publish(Draft *draft)
{
    for (int tries = 1; !MoveFileExA(draft->path.text, draft->target.text,
                                     MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
         tries++) {
        fault_to_errno();
        if (errno != EACCES || tries == RENAME_TRIES)
            return false;
        Sleep(RENAME_NAP_MS);
    }
    draft->published = true;
    return true;
}

void draft_end(Draft *draft)
{
    if (draft->file < 0)
        return;
    close(draft->file);
    if (!draft->published)
        DeleteFileA(draft->path.text);
}
