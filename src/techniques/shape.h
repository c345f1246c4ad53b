/* The exact shapes of obstacles, and whether they touch a disc or an upright box. */
#pragma once

#include <stdbool.h>

#include "base/fixed.h"
#include "base/language.h"

C_LINKAGE_BEGIN

enum { SHAPE_CORNERS = 4 };

/* A circle, which has only a radius, or a rectangle at any angle, which has none. */
typedef struct {
    Vector centre;
    Fixed radius;
    Fixed half_length, half_width;
    Vector axis; /* the direction of its length */
} Shape;

/* An upright box, edges included. */
typedef struct {
    Fixed left, top, right, bottom;
} Bounds;

Shape shape_circle(Vector centre, Fixed radius);
Shape shape_rectangle(Vector centre, Fixed half_length, Fixed half_width, int angle);

static inline bool shape_is_circle(const Shape *shape)
{
    return shape->radius > 0;
}

/* No point of it is further than this from its centre, whichever way it has turned. */
static inline Fixed shape_reach(const Shape *shape)
{
    return shape->radius + shape->half_length + shape->half_width;
}

/* A rectangle's corners, in order round it. */
void shape_corners(const Shape *shape, Vector corners[SHAPE_CORNERS]);

/* The least box that holds it. */
Bounds shape_bounds(const Shape *shape);

/* To meet at a single point is to touch. */
bool shape_touches_disc(const Shape *shape, Vector centre, Fixed radius);
bool shape_touches_box(const Shape *shape, Bounds box);

C_LINKAGE_END
