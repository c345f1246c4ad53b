/* Promise 4: every stage can be flown to its end with inputs held at least 12 ticks each, every
 * obstacle is on screen for at least 36 ticks before it can touch the rocket, and no lane is free.
 *
 * It is checked with none of the safety path's collision or search. */
#pragma once

#include "game/flight/flight.h"

typedef enum {
    FLIGHT_FAIR,
    FLIGHT_ROUTE_HITS, /* the route touches an obstacle, or stops short of the end */
    FLIGHT_HOLD_TOO_SHORT,
    FLIGHT_TOO_SUDDEN,
    FLIGHT_FREE_LANE,
} FlightFault;

typedef struct {
    FlightFault fault;
    int tick; /* where it shows; 0 for a free lane */
} FlightVerdict;

/* Every tick of a stage, however much of it has been flown. If the route hits something,
 * flight_dead_end() says whether there is another way. */
FlightVerdict verify_flight(const Flight *flight);

/* Flies an endless flight's route through the real rules for so many ticks, checking each stretch
 * as it is laid and the inputs across the joins. */
FlightVerdict verify_endless_flight(const FlightTable *table, FlightPlan plan, int ticks);
