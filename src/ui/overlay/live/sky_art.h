/* What the live layer draws over a flight: the path, and the safety area on it. */
#pragma once

#include "game/flight/flight.h"
#include "ui/flight/sky.h"
#include "ui/overlay/diagram/legend.h"

/* `lag`, from 0 to 1, is how much of a tick the picture is behind the flight. */
void sky_art_draw(const Flight *flight, const Canvas *canvas, const Sky *sky, float lag);

const Legend *sky_art_legend(const Flight *flight);
