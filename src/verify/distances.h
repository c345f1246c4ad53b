/* How far it is to walk to each panel: a plain breadth-first search.
 *
 * It shares nothing with the exit check, so a fault in one cannot hide in the other. */
#pragma once

#include "game/model/state.h"

enum { UNREACHED = -1 };

/* Large, so keep it on the heap and use it again. */
typedef struct {
    const Floor *floor;
    Box box;
    bool opens_secrets, opens_locks; /* false, unless they are set once the walk has begun */
    int count, visited;
    Panel reached[MAX_PANELS]; /* nearest first */
    int steps[MAX_PANELS];
    uint8_t arrival[MAX_PANELS]; /* the Direction of the last step */
} Distances;

/* A walk from `start` that never leaves the box, which must hold it and lie on the floor. Stairs,
 * shut doors and plinths are reached but not crossed. `blocked` is one more chair, or NULL. */
void distances_begin(Distances *distances, const Floor *floor, Box box, Panel start,
                     const Chair *blocked);

/* Gives the panels one by one, nearest first from the start itself, and then false. */
bool distances_next(Distances *distances, Panel *panel);

/* Goes on until there is nothing more to reach. */
void distances_finish(Distances *distances);

/* UNREACHED for a panel that has not been reached, outside the box too. */
int distances_steps(const Distances *distances, Panel panel);

/* The first step of a shortest way to a panel that was reached, other than the start. */
Direction distances_first_step(const Distances *distances, Panel goal);
