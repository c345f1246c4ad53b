/* Every panel where a chair would cut a target off, found by asking the exit check.
 *
 * Such a panel lies on every way to that target, so only the panels of one way need asking about.
 * On the largest grids that is still seconds of work, so it is done a little at a time. */
#pragma once

#include "techniques/exit_trace.h"

/* Starts zeroed. */
typedef struct {
    Grid findings;
    int asked; /* the panels before this one, row by row, are settled */
} Refusals;

/* `standing` is a check with no chair, and must be the same from one clearing to the next. Does
 * about a frame's share of the work, and returns whether all is done. */
bool refusals_seek(Refusals *refusals, const ExitTrace *standing);
void refusals_clear(Refusals *refusals);

bool refusals_cut_off(const Refusals *refusals, Panel panel);

/* Moves a marked panel one step back along a shortest way. False once it is beside the start. */
bool way_step_back(const ExitTrace *trace, Panel *panel);
