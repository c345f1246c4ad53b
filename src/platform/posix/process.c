#include "platform/process.h"

#include <fcntl.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

bool process_begin(void)
{
    signal(SIGXFSZ, SIG_IGN);

    /* open() takes the lowest number that is free. A stand-in is open only the wrong way round. */
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0 &&
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY) != stream)
            return false;
    }
    return true;
}

bool process_has_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

void process_show_failure(const char *message)
{
    (void)message; /* there is one build, and it has standard error */
}

uint64_t process_entropy(void)
{
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);
    return (uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec ^ (uint64_t)getpid() << 40;
}
