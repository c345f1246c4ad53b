/* A sprite shown large, as in a frame on the wall. */
#pragma once

#include "ui/gfx/canvas.h"

/* In units: room for a guest at twice its size, or for a boss. */
enum { PORTRAIT = 38 };

/* In the middle of a box, at the largest whole number of units that fits it. */
void portrait_draw_bare(const Canvas *canvas, Sprite sprite, SDL_Rect box);

void portrait_draw(const Canvas *canvas, Sprite sprite, SDL_Rect box, Colour frame);

/* Only its shadow, and a lock. */
void portrait_draw_shut(const Canvas *canvas, Sprite sprite, SDL_Rect box, Colour frame);
