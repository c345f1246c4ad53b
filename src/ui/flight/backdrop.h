/* The night behind a flight: stars, moon, clouds, the house and roofs, each at its own pace. */
#pragma once

#include "ui/flight/sky.h"

enum { BACKDROP_LAYERS = 5 };

/* It starts zeroed, and loads its pictures when it is first drawn. */
typedef struct {
    bool loaded;
    int generation; /* of the canvas that they were loaded for */
    SDL_Texture *layers[BACKDROP_LAYERS];
} Backdrop;

/* On a film's sky. `distance` is how far the sky has scrolled, in its own pixels. As `climb` goes
 * from 0 to 1, the town falls away, the moon crosses the sky and the dawn comes up. */
void backdrop_draw(Backdrop *backdrop, const Canvas *canvas, const Sky *sky, double distance,
                   float climb);

void backdrop_free(Backdrop *backdrop);
