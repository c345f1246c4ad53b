/* The four promises, and how a check says that one is broken. */
#pragma once

#include <stddef.h>

#include "base/panel.h"

typedef enum {
    PROMISE_ROUTE,
    PROMISE_KEYS,
    PROMISE_REGENERATION,
    PROMISE_FLIGHT,
    PROMISE_COUNT
} Promise;

typedef struct {
    const char *cause; /* NULL if the promise holds */
    Panel at;
} Breach;

#define NO_BREACH ((Breach){NULL, {0, 0}})

static inline const char *promise_name(Promise promise)
{
    static const char *const NAMES[] = {"route", "keys", "regeneration", "flight"};

    return NAMES[promise];
}
