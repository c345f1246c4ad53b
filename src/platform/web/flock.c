/* Emscripten's flock() always succeeds, and the game would delete a try that it still has open.
 * This one holds within the tab. Between tabs, ports/web/page/saves.js keeps a file from harm. */
#include <errno.h>
#include <stdbool.h>
#include <sys/file.h>

bool page_lock_file(int file, bool exclusive);

int flock(int file, int how)
{
    if (page_lock_file(file, how & LOCK_EX))
        return 0;
    errno = EWOULDBLOCK;
    return -1;
}
