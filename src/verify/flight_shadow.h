/* The checker's own collision. The safety path asks whether two shapes touch; this asks instead
 * which heights of the rocket an obstacle forbids, and in floating point, from the corners that
 * `fairhaunt rocket` prints. The two have only the obstacles' poses in common. */
#pragma once

#include "techniques/obstacle.h"

/* An obstacle is convex, so the heights at which it touches the rocket are all of one piece. */
typedef struct {
    double top, bottom; /* in the units of a Fixed; top > bottom if there are none */
    double left, right; /* the obstacle's own extent */
} FlightShadow;

FlightShadow flight_shadow(const Obstacle *obstacle, const Scroll *scroll, int tick);

static inline bool flight_shadow_falls(FlightShadow shadow)
{
    return shadow.top <= shadow.bottom;
}
