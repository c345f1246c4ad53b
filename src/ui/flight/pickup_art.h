/* The pickups of a flight. */
#pragma once

#include "game/flight/flight.h"
#include "ui/flight/sky.h"

/* Those still to be taken, `lag` of a tick before `tick`. */
void pickup_art_draw(const Canvas *canvas, const Sky *sky, const Flight *flight, int tick,
                     float lag);
