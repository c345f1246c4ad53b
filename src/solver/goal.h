/* Where a search may stop. */
#pragma once

#include "game/model/state.h"

/* All zero asks for a win. */
typedef struct {
    bool escapes; /* the stairs will do, and so will the end of a fight */
    int outlives; /* on any turn after this one */
} Goal;

bool goal_is_met(Goal goal, const Game *game);

/* The health of all that the player is still fighting, but the Lodger. */
int goal_health_awake(const Game *game);
