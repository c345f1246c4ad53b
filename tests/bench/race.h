/* The exit check against libtcod's A* and Dijkstra, four-way, on the same trips.
 *
 * libtcod's map and searchers are made once for each grid, outside the timing. The exit check has
 * nothing to reuse: every call reads the grid afresh, inside the timing. */
#pragma once

#include "base/grid.h"
#include "base/random.h"

enum { RACE_WALL = '#', RACE_FLOOR = '.', RACE_ROUNDS = 5, RACE_NO_TARGET = 0 };

typedef struct {
    Panel from, to;
} Trip;

typedef enum { RACER_EXIT_CHECK, RACER_A_STAR, RACER_DIJKSTRA, RACER_COUNT } Racer;

/* Totals over any number of grids. Starts zeroed. */
typedef struct {
    int trips;
    double seconds[RACER_COUNT][RACE_ROUNDS];
} Race;

/* Only RACE_FLOOR can be crossed. Fails the benchmark if the three disagree on any distance. */
void race_run(Race *race, Grid grid, const Trip *trips, int count);

/* The same, on `count` random trips between two different panels that are joined. */
void race_run_random(Race *race, Grid grid, int count, Random *random);

/* Prints the row: how many times as fast as the faster rival, by each one's median round. */
void race_report(const Race *race, const char *what, int times_wanted);
