/* Where the world is painted: a surface with one pixel to each pixel of art, which is then
 * enlarged on to the screen in one copy.
 *
 * So the world keeps to one pixel grid, the light can be worked out pixel by pixel, and the cost
 * of a frame hardly depends on the size of the window. */
#pragma once

#include "ui/house/scene/scene.h"

/* All zeros is a framebuffer that has not been used yet. */
typedef struct {
    SDL_Surface *surface; /* SDL_PIXELFORMAT_RGB888; only the canvas's size of it is in use */
    Canvas canvas;        /* draws sprites and shapes on the surface; it has no font */
    SDL_Texture *texture;
    int generation;
    SDL_Rect box;     /* of the screen */
    SDL_Point corner; /* where the surface's first pixel falls, at or just outside the box */
    int scale;
} Framebuffer;

void framebuffer_free(Framebuffer *framebuffer);

/* Clears the framebuffer for the part of `screen` that lies in a box, and gives the same scene on
 * the framebuffer. False if there is nothing to paint on. */
bool framebuffer_begin(Framebuffer *framebuffer, const Scene *screen, SDL_Rect box, Scene *painted);

/* Enlarges what has been painted into that box. */
void framebuffer_show(Framebuffer *framebuffer, const Canvas *screen);
