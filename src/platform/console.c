#include "platform/console.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static int first_fault; /* of standard output: an errno, or 0 */
static _Thread_local Error last_told;

void console_tell(const char *message)
{
    char *printable = text_printable(message);

    fprintf(stderr, "fairhaunt: %s\n", printable);
    error_set(&last_told, "%s", printable);
    free(printable);
}

const char *console_last_told(void)
{
    return last_told.message;
}

void console_print_text(const char *text)
{
    char *printable = text_printable(text);

    fputs(printable, stdout);
    free(printable);
}

bool console_works(void)
{
    if (first_fault == 0 && ferror(stdout))
        first_fault = errno ? errno : EIO;
    return first_fault == 0;
}

bool console_flush(void)
{
    fflush(stdout);
    return console_works();
}

bool console_finish(Error *error)
{
    return console_flush() || error_set(error, "standard output: %s", strerror(first_fault));
}
