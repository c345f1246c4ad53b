/* Where the flight's sky lies in the window, for the flight view and the overlay alike. */
#pragma once

#include "techniques/obstacle.h"
#include "ui/gfx/canvas.h"

enum { SKY_MOST_ART_HEIGHT = 360 };

typedef struct {
    SDL_Rect box;      /* the part that shows */
    SDL_FPoint origin; /* of the sky's top left corner */
    float scale;       /* pixels to one of the sky's */
} Sky;

/* As large as fits. A wide window shows a little more of what is coming. */
Sky sky_fit(SDL_Rect within);

SDL_Point sky_point(const Sky *sky, Vector point);
int sky_length(const Sky *sky, Fixed length);
SDL_Rect sky_bounds(const Sky *sky, Bounds bounds);

/* Whether any of a shape lies in the box. */
bool sky_shows(const Sky *sky, const Shape *shape);

/* Pixels to one pixel of art: as many as the house has, in a window of the same height. */
int sky_grain(const Sky *sky);

void sky_fill(const Canvas *canvas, const Sky *sky, const Shape *shape, SDL_Color colour);
void sky_outline(const Canvas *canvas, const Sky *sky, const Shape *shape, int thickness,
                 SDL_Color colour);

/* Centred on a point. */
void sky_sprite(const Canvas *canvas, const Sky *sky, Sprite sprite, Vector centre);
