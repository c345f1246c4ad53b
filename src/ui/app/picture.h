/* One large picture at a time, loaded when it is first drawn. */
#pragma once

#include "ui/app/notice.h"

typedef struct {
    const char *name;
    int generation;
    SDL_Texture *texture; /* NULL if it could not be loaded */
} Picture;

/* Covers the canvas at a whole scale, as far as cropping its edges allows. `name` must be a
 * literal. */
void picture_draw(Picture *picture, const Canvas *canvas, const char *name, Notice *notice);

void picture_free(Picture *picture);
