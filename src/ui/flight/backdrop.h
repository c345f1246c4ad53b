/* The night behind a flight: stars, moon, clouds and two rows of roofs, each at its own pace. */
#pragma once

#include "ui/flight/sky.h"

enum { BACKDROP_LAYERS = 4 };

/* It starts zeroed, and loads its pictures when it is first drawn. */
typedef struct {
    bool loaded;
    int generation; /* of the canvas that they were loaded for */
    SDL_Texture *layers[BACKDROP_LAYERS];
    SDL_Texture *whole; /* the layers are blended here, at the art's size, where it is cheap */
} Backdrop;

/* `distance` is how far the sky has scrolled, in its own pixels. As `climb` goes from 0 to 1, the
 * town falls away, the moon crosses the sky and the dawn comes up. */
void backdrop_draw(Backdrop *backdrop, const Canvas *canvas, const Sky *sky, double distance,
                   float climb);

void backdrop_free(Backdrop *backdrop);
