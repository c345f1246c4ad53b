/* Allocation that cannot fail. Every size is bounded by a stated limit, so running out of memory
 * is no fault of the input, and ends the program. Give memory back with free(). */
#pragma once

#include <stddef.h>

#include "base/language.h"

C_LINKAGE_BEGIN

/* `count` zeroed elements. */
void *memory_new(size_t count, size_t size);

/* Keeps the elements that still fit; new ones are not zeroed. */
void *memory_resize(void *elements, size_t count, size_t size);

C_LINKAGE_END
