#include "techniques/shape.h"

#include <stdlib.h>

#include "base/number.h"

Shape shape_circle(Vector centre, Fixed radius)
{
    return (Shape){.centre = centre, .radius = radius, .axis = {UNIT_LENGTH, 0}};
}

Shape shape_rectangle(Vector centre, Fixed half_length, Fixed half_width, int angle)
{
    return (Shape){centre, 0, half_length, half_width, vector_at_angle(angle)};
}

void shape_corners(const Shape *shape, Vector corners[SHAPE_CORNERS])
{
    Vector front = vector_along(shape->centre, shape->axis, shape->half_length);
    Vector back = vector_along(shape->centre, shape->axis, -shape->half_length);
    Vector across = vector_turned(shape->axis);

    corners[0] = vector_along(back, across, -shape->half_width);
    corners[1] = vector_along(front, across, -shape->half_width);
    corners[2] = vector_along(front, across, shape->half_width);
    corners[3] = vector_along(back, across, shape->half_width);
}

/* The half sizes of a box with these half sizes, seen from axes turned to a direction. */
static Vector turned_extent(Vector half, Vector direction)
{
    Vector folded = {abs(direction.x), abs(direction.y)};

    return (Vector){vector_project(half, folded),
                    vector_project(half, (Vector){folded.y, folded.x})};
}

Bounds shape_bounds(const Shape *shape)
{
    Vector half = {shape->radius, shape->radius};

    if (!shape_is_circle(shape))
        half = turned_extent((Vector){shape->half_length, shape->half_width}, shape->axis);
    return (Bounds){shape->centre.x - half.x, shape->centre.y - half.y, shape->centre.x + half.x,
                    shape->centre.y + half.y};
}

/* How far a point lies outside the shape's rectangle, along it and across it. */
static Vector overhang(const Shape *shape, Vector point)
{
    Vector offset = {point.x - shape->centre.x, point.y - shape->centre.y};

    return (Vector){abs(vector_project(offset, shape->axis)) - shape->half_length,
                    abs(vector_project(offset, vector_turned(shape->axis))) - shape->half_width};
}

/* A circle is a rectangle of no size with a radius round it, so one test serves for both. */
bool shape_touches_disc(const Shape *shape, Vector centre, Fixed radius)
{
    Vector outside = overhang(shape, centre);
    Vector gap = {int_max(outside.x, 0), int_max(outside.y, 0)};
    int64_t reach = shape->radius + radius;

    return vector_length_squared(gap) <= reach * reach;
}

/* Two rectangles miss if, and only if, a side of one of them separates the two. */
static bool rectangle_touches_box(const Shape *shape, Bounds box)
{
    Bounds own = shape_bounds(shape);
    Vector half = {(box.right - box.left) / 2, (box.bottom - box.top) / 2};
    Vector outside = overhang(shape, (Vector){box.left + half.x, box.top + half.y});
    Vector extent = turned_extent(half, shape->axis);

    return own.left <= box.right && own.right >= box.left && own.top <= box.bottom &&
           own.bottom >= box.top && outside.x <= extent.x && outside.y <= extent.y;
}

bool shape_touches_box(const Shape *shape, Bounds box)
{
    Vector nearest = {int_clamp(shape->centre.x, box.left, box.right),
                      int_clamp(shape->centre.y, box.top, box.bottom)};

    /* Nearly every shape that is asked about is far off. A pixel allows for rounding. */
    if (int_max(abs(nearest.x - shape->centre.x), abs(nearest.y - shape->centre.y)) >
        shape_reach(shape) + FIXED_ONE)
        return false;
    if (shape_is_circle(shape))
        return shape_touches_disc(shape, nearest, 0);
    return rectangle_touches_box(shape, box);
}
