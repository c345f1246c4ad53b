#include "platform/journal.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "platform/descriptor.h"
#include "platform/draft.h"
#include "platform/file.h"
#include "platform/folder.h"
#include "platform/thread.h"

struct Journal {
    int file;
    off_t size; /* of its whole entries */
    bool torn;  /* there may be more after them */

    Thread *syncer;          /* the last that was started, or NULL */
    atomic_int syncs_wanted; /* the syncer runs while there are any */
    atomic_int sync_fault;   /* an errno that has not been told yet, or 0 */
};

static bool fault(Error *error, int cause)
{
    return error_set(error, "%s", strerror(cause));
}

static Journal *journal_new(int file)
{
    Journal *journal = memory_new(1, sizeof *journal);

    journal->file = file;
    journal->size = lseek(file, 0, SEEK_END);
    return journal;
}

static bool in_use(Error *error)
{
    return error_set(error, "it is in use: another game is writing it");
}

static bool lock(int file, Error *error)
{
    if (descriptor_lock(file, ACCESS_READ_WRITE))
        return true;
    return errno == EWOULDBLOCK ? in_use(error) : fault(error, errno);
}

/* rename() would replace a file, and link(), which would not, is missing from FAT. So the folder is
 * locked from the look to the renaming. */
static bool publish_as_new(Draft *draft, Error *error)
{
    FolderLock *folder = folder_lock(path_folder(draft->target.text).text, error);

    if (!folder)
        return false;

    bool published = file_name_is_taken(draft->target.text)
                         ? fault(error, EEXIST)
                         : draft_publish(draft) || fault(error, errno);

    folder_unlock(folder);
    return published;
}

Journal *journal_create(const char *path, const void *bytes, size_t size, Error *error)
{
    Journal *journal = NULL;
    Draft draft;

    if (!draft_write(&draft, path, bytes, size)) {
        fault(error, errno);
    } else if (lock(draft.file, error) && publish_as_new(&draft, error)) {
        journal = journal_new(draft.file);
        draft.file = -1;
    }
    draft_end(&draft);
    return journal;
}

Journal *journal_open(const char *path, Error *error)
{
    int file = descriptor_open(path, ACCESS_READ_WRITE);

    if (file < 0) {
        fault(error, errno);
        return NULL;
    }
    if (lock(file, error))
        return journal_new(file);
    close(file);
    return NULL;
}

void journal_end_at(Journal *journal, size_t size)
{
    journal->torn |= (off_t)size < journal->size;
    journal->size = (off_t)size;
}

static bool cut_torn_entry(Journal *journal)
{
    if (journal->torn)
        journal->torn = ftruncate(journal->file, journal->size) != 0;
    return !journal->torn;
}

bool journal_append(Journal *journal, const void *bytes, size_t size, Error *error)
{
    if (cut_torn_entry(journal) && lseek(journal->file, journal->size, SEEK_SET) >= 0 &&
        descriptor_write(journal->file, bytes, size)) {
        journal->size += (off_t)size;
        return true;
    }
    fault(error, errno);
    journal->torn = true;
    cut_torn_entry(journal);
    return false;
}

/* One sync answers every wish that was made before it began. */
static void sync_while_wanted(void *context)
{
    Journal *journal = context;
    int answered;

    do {
        answered = journal->syncs_wanted;
        if (!descriptor_sync(journal->file))
            journal->sync_fault = errno;
    } while (atomic_fetch_sub(&journal->syncs_wanted, answered) > answered);
}

static bool no_sync_has_failed(Journal *journal, Error *error)
{
    int cause = atomic_exchange(&journal->sync_fault, 0);

    return cause == 0 || fault(error, cause);
}

bool journal_sync_soon(Journal *journal, Error *error)
{
    if (journal->syncs_wanted++ == 0) {
        thread_join(journal->syncer);
        journal->syncer = thread_start(sync_while_wanted, journal);
        if (!journal->syncer)
            sync_while_wanted(journal);
    }
    return no_sync_has_failed(journal, error);
}

bool journal_close(Journal *journal, Error *error)
{
    thread_join(journal->syncer);

    bool synced =
        descriptor_sync(journal->file) ? no_sync_has_failed(journal, error) : fault(error, errno);

    close(journal->file);
    free(journal);
    return synced;
}

/* Keeps writers out until the descriptor is closed. It is -1 for a file that this user cannot even
 * open, which this user's game cannot be writing. False if there is a writer already. */
static bool hold(const char *path, int *file)
{
    *file = descriptor_open(path, ACCESS_READ);
    return *file < 0 || descriptor_lock(*file, ACCESS_READ) || errno != EWOULDBLOCK;
}

bool journal_has_writer(const char *path)
{
    int file;
    bool held = hold(path, &file);

    if (file >= 0)
        close(file);
    return !held;
}

bool journal_delete(const char *path, Error *error)
{
    int file;
    bool deleted = hold(path, &file) ? unlink(path) == 0 || errno == ENOENT || fault(error, errno)
                                     : in_use(error);

    if (file >= 0)
        close(file);
    return deleted;
}
