/* A set of the heights that the rocket can have: the multiples of its drag, from edge to edge. */
#pragma once

#include <stdbool.h>

#include "techniques/rocket.h"

enum { HEIGHT_COUNT = (ROCKET_LOWEST - ROCKET_HIGHEST) / ROCKET_DRAG + 1, WORD_BITS = 64 };

typedef struct {
    uint64_t words[HEIGHT_COUNT / WORD_BITS + 1];
} HeightSet;

HeightSet height_set_all(void);
bool height_set_is_empty(const HeightSet *set);

/* For these two, y must be such a height. */
void height_set_add(HeightSet *set, Fixed y);

static inline bool height_set_holds(const HeightSet *set, Fixed y)
{
    int index = (y - ROCKET_HIGHEST) / ROCKET_DRAG;

    return set->words[index / WORD_BITS] >> (index % WORD_BITS) & 1;
}

void height_set_join(HeightSet *restrict set, const HeightSet *restrict other);

/* Removes those from top to bottom, both included, and returns whether there were any. */
bool height_set_remove(HeightSet *set, double top, double bottom);

/* Moves every height by one of the rocket's speeds. None may leave the sky. */
void height_set_shift(HeightSet *set, Fixed speed);
