/* Fractions without floating point, so that every machine gets the same answer. */
#pragma once

#include <stdint.h>

#include "base/language.h"

C_LINKAGE_BEGIN

/* A length or a speed, in 256ths of a pixel. */
typedef int Fixed;

enum {
    FIXED_ONE = 256,
    FULL_TURN = 4096,   /* an angle counts these parts of a turn, clockwise on the screen */
    UNIT_LENGTH = 16384 /* the length of a direction */
};

typedef struct {
    Fixed x, y;
} Vector;

/* The direction at an angle from east, UNIT_LENGTH long. Any angle will do. */
Vector vector_at_angle(int angle);

/* `from`, moved `length` along a direction. */
static inline Vector vector_along(Vector from, Vector direction, Fixed length)
{
    return C_LITERAL(Vector){from.x + (Fixed)((int64_t)direction.x * length / UNIT_LENGTH),
                             from.y + (Fixed)((int64_t)direction.y * length / UNIT_LENGTH)};
}

/* How far a vector reaches along a direction. */
static inline Fixed vector_project(Vector vector, Vector direction)
{
    return (Fixed)(((int64_t)vector.x * direction.x + (int64_t)vector.y * direction.y) /
                   UNIT_LENGTH);
}

/* A quarter of a turn clockwise. */
static inline Vector vector_turned(Vector vector)
{
    return C_LITERAL(Vector){-vector.y, vector.x};
}

static inline int64_t vector_length_squared(Vector vector)
{
    return (int64_t)vector.x * vector.x + (int64_t)vector.y * vector.y;
}

C_LINKAGE_END
