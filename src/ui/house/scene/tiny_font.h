/* Figures small enough to sit on a panel, with a pixel to the canvas's unit. */
#pragma once

#include "ui/gfx/canvas.h"

enum { TINY_FONT_PITCH = 4, TINY_FONT_HEIGHT = 5 };

/* The text may hold digits and the signs ! z + - and /. */
void tiny_font_draw(const Canvas *canvas, const char *text, int x, int y, SDL_Color colour);
