/* What each colour and symbol in a picture means. */
#pragma once

#include "ui/overlay/diagram/symbols.h"

typedef struct {
    const char *label; /* up to about 14 letters */
    Swatch swatch;
    Colour colour;
    const char *mark; /* a digit or sign on the swatch; may be NULL */
} Legend;

/* Takes its rows off the top of `space`. */
void legend_draw(const Legend *legend, const Canvas *canvas, SDL_Rect *space);
