/* What is on the screen during a flight, as JSON, in pixels. It is printed and never stored. */
#pragma once

#include <jansson.h>

#include "game/flight/flight.h"

/* A state's `view.flight`: the tick, the player's rocket, and the obstacles on the screen. */
json_t *sky_of_flight_json(const Flight *flight);

/* The first line of `fairhaunt rocket --json`. */
json_t *sky_heading_json(const Course *course);

/* Each later line: the sky after one tick of the course's route. */
json_t *sky_of_route_json(const Course *course, int tick);
