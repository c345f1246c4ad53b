/* What the gate asks in a level, where targets may lie behind locked and hidden doors.
 *
 * A chair may cut off no target that can be reached now, and the shut doors are among those. So
 * whatever the order of keys, each door leads to all that it led to when the level was checked. */
#pragma once

#include "techniques/exit_check.h"

/* Takes the targets that only a shut door keeps from the start out of a question, and returns how
 * many. They are moved to the end of `targets`, which is the question's own array. */
int shut_doors_set_aside(ExitQuestion *question, Panel *targets);

/* A candidate may be thrown over a wall, and land behind a shut door. It must then leave the
 * targets on that side joined to one another. `waiting` is how many were set aside. */
ExitAnswer shut_doors_check_behind(const ExitQuestion *question, int waiting);
