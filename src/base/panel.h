/* Places on a grid. Coordinates count from 0 at the top left, and y grows downwards. */
#pragma once

#include <stdbool.h>
#include <stdlib.h>

#include "base/language.h"
#include "base/number.h"

typedef struct {
    int x, y;
} Panel;

/* Clockwise, so that turning is addition. */
typedef enum { NORTH, EAST, SOUTH, WEST, DIRECTION_COUNT } Direction;

/* A rectangle of panels, by its top left corner and its size. */
typedef struct {
    int x, y, width, height;
} Box;

static inline Direction direction_turned(Direction direction, int quarters_clockwise)
{
    return (Direction)(((unsigned)direction + (unsigned)quarters_clockwise) % DIRECTION_COUNT);
}

static inline Direction direction_opposite(Direction direction)
{
    return direction_turned(direction, 2);
}

/* "north", "east", "south" or "west". */
static inline const char *direction_name(Direction direction)
{
    static const char *const NAMES[] = {"north", "east", "south", "west"};

    return NAMES[direction];
}

static inline Panel panel_along(Panel from, Direction direction, int steps)
{
    static const Panel STEP[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

    return C_LITERAL(Panel){from.x + STEP[direction].x * steps, from.y + STEP[direction].y * steps};
}

static inline Panel panel_toward(Panel from, Direction direction)
{
    return panel_along(from, direction, 1);
}

static inline bool panel_equal(Panel a, Panel b)
{
    return a.x == b.x && a.y == b.y;
}

/* Steps between two panels on open floor: the x and y distances added. */
static inline int panel_steps(Panel a, Panel b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

/* The larger of the x and y distances: 1 for each of the eight panels round another. */
static inline int panel_span(Panel a, Panel b)
{
    return int_max(abs(a.x - b.x), abs(a.y - b.y));
}

/* The direction that best points from one panel at another; east or west on a tie. */
static inline Direction panel_bearing(Panel from, Panel to)
{
    if (abs(to.x - from.x) >= abs(to.y - from.y))
        return to.x < from.x ? WEST : EAST;
    return to.y < from.y ? NORTH : SOUTH;
}

static inline bool box_holds(Box box, Panel panel)
{
    return panel.x >= box.x && panel.x < box.x + box.width && panel.y >= box.y &&
           panel.y < box.y + box.height;
}

/* The panel_span() from a panel to the nearest panel of a box: 0 inside it. */
static inline int box_span(Box box, Panel panel)
{
    Panel nearest = {int_clamp(panel.x, box.x, box.x + box.width - 1),
                     int_clamp(panel.y, box.y, box.y + box.height - 1)};

    return panel_span(panel, nearest);
}

/* The square of panels within `span` of a centre. */
static inline Box box_around(Panel centre, int span)
{
    return C_LITERAL(Box){centre.x - span, centre.y - span, 2 * span + 1, 2 * span + 1};
}

/* The part that two boxes share; its size is 0 if they do not meet. */
static inline Box box_overlap(Box a, Box b)
{
    int x = int_max(a.x, b.x);
    int y = int_max(a.y, b.y);

    return C_LITERAL(Box){x, y, int_max(0, int_min(a.x + a.width, b.x + b.width) - x),
                          int_max(0, int_min(a.y + a.height, b.y + b.height) - y)};
}

/* A panel as it counts from a box's corner, and back again. */
static inline Panel box_inside(Box box, Panel panel)
{
    return C_LITERAL(Panel){panel.x - box.x, panel.y - box.y};
}

static inline Panel box_outside(Box box, Panel panel)
{
    return C_LITERAL(Panel){panel.x + box.x, panel.y + box.y};
}

static inline Panel box_centre(Box box)
{
    return C_LITERAL(Panel){box.x + box.width / 2, box.y + box.height / 2};
}

/* How far one panel lies beyond another in a direction; negative if it lies behind. */
static inline int panel_depth(Panel from, Direction direction, Panel to)
{
    Panel step = panel_toward(C_LITERAL(Panel){0, 0}, direction);

    return (to.x - from.x) * step.x + (to.y - from.y) * step.y;
}

/* Larger by a margin on every side; smaller if the margin is negative. */
static inline Box box_grown(Box box, int margin)
{
    return C_LITERAL(Box){box.x - margin, box.y - margin, box.width + 2 * margin,
                          box.height + 2 * margin};
}
