/* Everywhere that the rocket can still be: an exact search of every input on every tick.
 *
 * Heights and speeds are multiples of the rocket's drag, so there are few enough to keep a bit for
 * each pair. Inputs need not be held, so a dead end here is one for the quickest of fingers. */
#pragma once

#include "techniques/course.h"
#include "verify/flight_heights.h"

enum { REACH_SPEEDS = 2 * ROCKET_TOP_SPEED / ROCKET_DRAG + 1 };

typedef struct {
    int tick;
    HeightSet at_speed[REACH_SPEEDS];
} FlightReach;

/* One rocket, as it stands after a tick. */
void flight_reach_begin(FlightReach *reach, Rocket rocket, int tick);

/* Goes on one tick, and returns the heights at which some rocket is still flying. */
HeightSet flight_reach_step(FlightReach *reach, const Course *course);

/* The tick by which every way from the route's start has crashed, or 0 if one gets through. */
int flight_dead_end(const Course *course);
