#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>

static void *or_abort(void *memory)
{
    if (!memory)
        abort();
    return memory;
}

void *memory_new(size_t count, size_t size)
{
    return or_abort(calloc(count ? count : 1, size));
}

void *memory_resize(void *elements, size_t count, size_t size)
{
    return or_abort(count > SIZE_MAX / size ? NULL : realloc(elements, count ? count * size : 1));
}
