/* Where a flight is painted: a picture with one pixel to each pixel of art, which is then enlarged
 * on to the screen by a whole number. So the sky keeps to one pixel grid, as the house does. */
#pragma once

#include "ui/flight/sky.h"

/* All zeros is a film that has not been used yet. */
typedef struct {
    int generation;
    Sky sky; /* the same sky as the screen's, in the picture's pixels */
    SDL_Texture *picture;
    SDL_Texture *cel;    /* streaming, ARGB8888 and of the same size, to lay over the picture */
    SDL_Texture *screen; /* what was being drawn on */
} Film;

void film_free(Film *film);

/* Sends drawing to the picture, until film_show(). False if there is nothing to paint on. */
bool film_begin(Film *film, const Canvas *canvas, const Sky *screen);

void film_show(const Film *film, const Canvas *canvas, const Sky *screen);
