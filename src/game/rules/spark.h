/* Sparks: wax, spent to stun the first creature in a line. They fly over chairs. */
#pragma once

#include "game/model/state.h"

/* The panel where one would end: on a creature, before a wall, or at its range. */
Panel spark_end(const Game *game, Direction direction);

/* Each returns false, having told why, if there is not the wax for it. The first only turns the
 * player that way, and pays. */
bool spark_strike(Game *game, Direction direction);
bool spark_throw(Game *game, Direction direction);
