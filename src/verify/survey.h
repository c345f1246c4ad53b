/* How far it is to walk to each panel: a plain breadth-first search.
 *
 * It shares nothing with the exit check, so a fault in one cannot hide in the other. */
#pragma once

#include "game/state.h"

enum { UNREACHED = -1 };

/* Large, so keep it on the heap and use it again. */
typedef struct {
    const Floor *floor;
    Box box;
    int count, visited;
    Panel reached[MAX_PANELS]; /* nearest first */
    int steps[MAX_PANELS];
    uint8_t arrival[MAX_PANELS]; /* the Direction of the last step */
} Survey;

/* A walk from `start` that never leaves the box, which must hold it and lie on the floor. Stairs
 * and shut doors are reached but not crossed. `blocked` is one more panel to keep off, or NULL. */
void survey_begin(Survey *survey, const Floor *floor, Box box, Panel start, const Panel *blocked);

/* Gives the panels one by one, nearest first from the start itself, and then false. */
bool survey_next(Survey *survey, Panel *panel);

/* Goes on until there is nothing more to reach. */
void survey_finish(Survey *survey);

/* UNREACHED for a panel that has not been reached, outside the box too. */
int survey_steps(const Survey *survey, Panel panel);

/* The first step of a shortest way to a panel that was reached, other than the start. */
Direction survey_first_step(const Survey *survey, Panel goal);
