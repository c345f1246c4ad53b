#include "platform/console.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

void console_tell(const char *message)
{
    char *printable = text_printable(message);

    fprintf(stderr, "fairhaunt: %s\n", printable);
    free(printable);
}

bool console_flush(Error *error)
{
    static int first_cause;

    if (first_cause == 0 && (fflush(stdout) != 0 || ferror(stdout)))
        first_cause = errno ? errno : EIO;
    return first_cause == 0 || error_set(error, "standard output: %s", strerror(first_cause));
}
