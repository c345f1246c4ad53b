/* Shades every place where a rocket can still be, by the flight check's exact search. Where the
 * shading ends, the course is a dead end. */
#pragma once

#include "ui/flight/sky.h"
#include "verify/flight_reach.h"

/* It starts zeroed. The search goes only as far as has been asked for. */
typedef struct {
    FlightReach search;
    HeightSet *heights; /* for each tick after the route's start; NULL before the search begins */
    int dead_end;       /* the tick by which every way has crashed, or 0 if none has been met */
} ReachShade;

void reach_shade_search(ReachShade *shade, const Course *course, int last_tick);

/* As much as has been searched, placed as the sky stands at `tick`. */
void reach_shade_draw(const ReachShade *shade, const Canvas *canvas, const Sky *sky,
                      const Course *course, int tick, SDL_Color colour);

/* Leaves it zeroed, as it must be whenever the course changes. */
void reach_shade_free(ReachShade *shade);
