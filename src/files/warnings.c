#include "files/warnings.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "platform/console.h"

enum { MOST_TOLD = 20, LONG_NAME = 7 };

static void tell_console(void *context, const char *message)
{
    (void)context;
    console_tell(message);
}

Warnings warnings_to_console(void)
{
    return (Warnings){.tell = tell_console};
}

void warnings_add(Warnings *warnings, const char *format, ...)
{
    va_list arguments;
    Error warning;

    if (!warnings || !warnings->tell || warnings->count++ > MOST_TOLD)
        return;
    va_start(arguments, format);
    vsnprintf(warning.message, sizeof warning.message, format, arguments);
    va_end(arguments);
    warnings->tell(warnings->context,
                   warnings->count > MOST_TOLD ? "there are more warnings" : warning.message);
}

static bool same_letter(char typed, char wanted)
{
    return wanted && tolower((unsigned char)typed) == wanted;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static bool within_slips(const char *typed, const char *name, int slips)
{
    while (same_letter(*typed, *name)) {
        typed++;
        name++;
    }
    if (!*typed || !*name)
        return strlen(typed) + strlen(name) <= (size_t)slips;
    if (slips == 0)
        return false;

    bool swapped = same_letter(typed[0], name[1]) && same_letter(typed[1], name[0]);

    return within_slips(typed + 1, name, slips - 1) || within_slips(typed, name + 1, slips - 1) ||
           within_slips(typed + 1, name + 1, slips - 1) ||
           (swapped && within_slips(typed + 2, name + 2, slips - 1));
}

bool name_is_near(const char *typed, const char *name)
{
    return within_slips(typed, name, strlen(name) < LONG_NAME ? 1 : 2);
}
