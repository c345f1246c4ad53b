/* Between floors: the stairs, the rocket stage and what its pickups are worth, and arriving. */
#pragma once

#include "game/action.h"
#include "game/model/state.h"

/* Builds a floor and stands the player on it, before a pick if the flight there was finished. */
void stage_enter_floor(Game *game, int number);

/* Wins a level, or launches the floor's rocket. */
void stage_take_stairs(Game *game, Panel stairs);

void stage_launch(Game *game, int stage, CourseMode mode);

/* One tick, or the end of the stage for ACTION_SKIP. */
void stage_fly(Game *game, Action action);
