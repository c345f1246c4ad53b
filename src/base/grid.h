/* A view of a rectangle of bytes, one a panel. It owns nothing, so it is passed by value, and a
 * window on part of a grid is a grid too. */
#pragma once

#include <stdint.h>
#include <string.h>

#include "base/panel.h"

typedef struct {
    uint8_t *cells;
    int width, height;
    int stride; /* bytes from one row to the next */
} Grid;

static inline Grid grid_over(uint8_t *cells, int width, int height)
{
    return (Grid){cells, width, height, width};
}

static inline bool grid_holds(Grid grid, Panel panel)
{
    return box_holds((Box){0, 0, grid.width, grid.height}, panel);
}

/* The panel must be inside the grid. */
static inline uint8_t *grid_at(Grid grid, Panel panel)
{
    return &grid.cells[panel.y * grid.stride + panel.x];
}

/* The same bytes, with the box's corner as 0,0. The box must be inside the grid. */
static inline Grid grid_window(Grid grid, Box box)
{
    return (Grid){grid_at(grid, (Panel){box.x, box.y}), box.width, box.height, grid.stride};
}

static inline void grid_fill(Grid grid, uint8_t value)
{
    for (int y = 0; y < grid.height; y++)
        memset(grid_at(grid, (Panel){0, y}), value, (size_t)grid.width);
}

/* The two grids must be of one size, and must not overlap. */
static inline void grid_copy(Grid to, Grid from)
{
    for (int y = 0; y < from.height; y++)
        memcpy(grid_at(to, (Panel){0, y}), grid_at(from, (Panel){0, y}), (size_t)from.width);
}
