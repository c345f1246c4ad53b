/* Figures small enough to sit on a panel, made of pixels of art. The canvas is the easel's. */
#pragma once

#include "ui/canvas.h"

enum { PRINT_PITCH = 4, PRINT_HEIGHT = 5 };

/* The text may hold digits and the signs ! z + and -. */
void print_draw(const Canvas *canvas, const char *text, int x, int y, SDL_Color colour);
