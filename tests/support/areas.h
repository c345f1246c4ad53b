/* An area to generate again and again, with every promise of area.h checked each time by a search
 * that shares nothing with the generator. */
#pragma once

#include "techniques/area.h"

enum { PLOT_STRIDE = AREA_MOST_SIDE + 3, PLOT_MOST_ANCHORS = 128 };

/* Its grid is a window on a wider one, so that a write outside the area is caught. */
typedef struct {
    uint8_t cells[PLOT_STRIDE * PLOT_STRIDE];
    Panel doorways[DIRECTION_COUNT];
    Panel anchors[PLOT_MOST_ANCHORS];
    AreaRequest request; /* points into the plot, so a plot cannot be copied */
} Plot;

/* All wall, with a doorway somewhere on each side whose bit is set: 1 north, 2 east and so on. */
void plot_open(Plot *plot, int width, int height, int sides, const AreaTheme *theme,
               Random *random);

void plot_add_anchor(Plot *plot, Panel at);
void plot_add_stairs(Plot *plot, Panel at);

/* Fails the test, and prints the area, if a promise is broken. */
AreaLayout plot_generate(Plot *plot, Random *random);

/* Whether the box holds a gap one panel wide. */
bool plot_has_chokepoint(const Plot *plot, Box box);
