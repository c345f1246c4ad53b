#include "files/seed.h"

#include <stdio.h>

#include "files/whole_file.h"
#include "platform/process.h"

bool seed_set(Setup *setup, const char *text, Error *error)
{
    size_t length = strlen(text);

    if (length == 0 || length >= sizeof setup->seed)
        return error_set(error, "a seed is 1 to %zu bytes long, not %zu", sizeof setup->seed - 1,
                         length);
    if (!text_is_utf8(text, length))
        return error_set(error, "a seed must be UTF-8 text");
    memmove(setup->seed, text, length + 1);
    return true;
}

void seed_draw(Setup *setup)
{
    Random random = {process_entropy()};

    snprintf(setup->seed, sizeof setup->seed, "%d", random_between(&random, 10000000, 99999999));
}
