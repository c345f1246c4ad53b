/* What the exit check has answered about one grid: with no chair, with the chairs that were asked
 * about, and for every panel where a chair would cut a target off.
 *
 * Such a panel, or a half of a wide chair, lies on every way to that target, so only the panels of
 * one way need asking about.
 * On the largest grids that is still seconds of work, so it is done a little at a time. */
#pragma once

#include "techniques/exit_trace.h"

/* Starts zeroed. */
typedef struct {
    ExitTrace standing; /* the grid as it is now, with no chair tried */
    ExitTrace tried;    /* the same with a chair */
    ExitTrace hovered;  /* the same with a chair under the pointer */

    bool wide; /* pairs of panels are asked about too. Set it before seeking */
    Grid findings;
    int asked; /* the panels before this one, row by row, have their findings */
} ExitHistory;

/* The grid has changed. Run its check, with no chair, for the listener that this returns. */
ExitListener exit_history_renew(ExitHistory *history);
void exit_history_free(ExitHistory *history);

/* The check with a chair on a panel. The trace may be NULL. */
ExitAnswer exit_history_ask(const ExitHistory *history, Panel chair, ExitTrace *trace);

/* The same for a wide chair, unless the two halves are one panel. */
ExitAnswer exit_history_ask_wide(const ExitHistory *history, Panel half, Panel other,
                                 ExitTrace *trace);

/* Does about a frame's share of the search for refusals, and returns whether all is done. */
bool exit_history_seek_refusals(ExitHistory *history);
bool exit_history_refuses(const ExitHistory *history, Panel panel);

/* Whether a wide chair on a panel and the next would be refused, where neither half alone is. */
bool exit_history_refuses_pair(const ExitHistory *history, Panel panel, Direction toward);

/* Moves a marked panel one step back along a shortest way. False once it is beside the start. */
bool exit_history_step_back(const ExitTrace *trace, Panel *panel);
