/* What a run file says of the run, beside each whole state. A mark is never taken off. */
#pragma once

#include "game/model/state.h"

typedef struct {
    bool assisted; /* its score was not earned alone */
    bool by_sim;   /* `sim` began it, and not the player */
} RunMarks;

/* Adds what the setup tells, as release 1.0 wrote no mark for it. Only `sim` is invulnerable. */
static inline RunMarks run_marks_with_setup(RunMarks marks, const Setup *setup)
{
    return (RunMarks){marks.assisted || setup->no_guards || setup->invulnerable,
                      marks.by_sim || setup->invulnerable};
}
