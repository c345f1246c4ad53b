/* A view of a rectangle of bytes, one a panel. It owns nothing, so it is passed by value, and a
 * window on part of a grid is a grid too. */
#pragma once

#include <limits.h>
#include <stdint.h>
#include <string.h>

#include "base/error.h"
#include "base/language.h"
#include "base/panel.h"

typedef struct {
    uint8_t *cells;
    int width, height;
    int stride; /* bytes from one row to the next */
} Grid;

static inline Grid grid_over(uint8_t *cells, int width, int height)
{
    return C_LITERAL(Grid){cells, width, height, width};
}

/* Whether a caller's grid can be read. The error names it as `field`. */
static inline bool grid_validate(Grid grid, const char *field, Error *error)
{
    long long row = llabs(grid.stride);

    if (!grid.cells)
        error_set(error, "%s.cells must be given", field);
    else if (grid.width < 1 || grid.height < 1)
        error_set(error, "%s.%s must be above 0", field, grid.width < 1 ? "width" : "height");
    else if (row < grid.width && grid.height > 1)
        error_set(error, "%s.stride must be at least the width, not %d", field, grid.stride);
    else if ((row > grid.width ? row + 2 : grid.width + 2LL) * (grid.height + 2LL) > INT_MAX)
        error_set(error, "%s must be small enough to index by an int", field);
    else
        return true;
    return false;
}

static inline bool grid_holds(Grid grid, Panel panel)
{
    return box_holds(C_LITERAL(Box){0, 0, grid.width, grid.height}, panel);
}

/* The panel must be inside the grid. */
static inline uint8_t *grid_at(Grid grid, Panel panel)
{
    return &grid.cells[panel.y * grid.stride + panel.x];
}

/* The same bytes, with the box's corner as 0,0. The box must be inside the grid. */
static inline Grid grid_window(Grid grid, Box box)
{
    return C_LITERAL(Grid){grid_at(grid, C_LITERAL(Panel){box.x, box.y}), box.width, box.height,
                           grid.stride};
}

static inline void grid_fill(Grid grid, uint8_t value)
{
    for (int y = 0; y < grid.height; y++)
        memset(grid_at(grid, C_LITERAL(Panel){0, y}), value, (size_t)grid.width);
}

/* The two grids must be of one size, and must not overlap. */
static inline void grid_copy(Grid to, Grid from)
{
    for (int y = 0; y < from.height; y++)
        memcpy(grid_at(to, C_LITERAL(Panel){0, y}), grid_at(from, C_LITERAL(Panel){0, y}),
               (size_t)from.width);
}
