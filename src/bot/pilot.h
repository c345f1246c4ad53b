/* The bot at the rocket's controls. It sees what a player sees: the obstacles and pickups on the
 * screen, and how they are moving. It never looks at the route, so it can fly into a pocket and
 * crash. It keeps nothing between ticks. */
#pragma once

#include "game/flight/flight.h"

Steer pilot_steer(const Flight *flight);
