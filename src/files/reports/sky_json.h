/* What is on the screen during a flight, as JSON, in pixels. It is printed and never stored. */
#pragma once

#include <jansson.h>
#include <stdio.h>

#include "game/flight/flight.h"

/* A state's `view.flight`: the tick, the player's rocket, and the obstacles on the screen. */
json_t *sky_of_flight_json(const Flight *flight);

/* `fairhaunt rocket --json`: a heading, and then a line for the sky after each tick of the route.
 * It stops once a write has failed. */
void sky_write_route(const Course *course, FILE *to);
