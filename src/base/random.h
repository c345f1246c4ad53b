/* Random streams that give the same numbers on every machine.
 *
 * A stream is a value: copy it to look ahead, store it to resume. Each purpose takes a stream of
 * its own from the seed, so drawing more for one never changes another.
 *
 * C leaves open the order in which arguments, operands and initialisers are evaluated, so draw at
 * most once in a statement. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/language.h"

C_LINKAGE_BEGIN

typedef struct {
    uint64_t state;
} Random;

/* The stream for one purpose of one seed, such as ("attic", "room map", 3) for floor 3. */
Random random_stream(const char *seed, const char *purpose, int number);

/* 64 fresh bits, by the SplitMix64 method. */
uint64_t random_bits(Random *random);

/* From 0 to limit - 1. The limit must be positive. */
int random_below(Random *random, int limit);

/* From low to high, both included. */
int random_between(Random *random, int low, int high);

/* True `percent` times in a hundred. */
bool random_chance(Random *random, int percent);

/* An index, each as likely as its weight. None may be negative, and one must be above 0. */
int random_weighted(Random *random, const int *weights, int count);

C_LINKAGE_END
