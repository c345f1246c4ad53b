/* What each colour and symbol in a picture means. */
#pragma once

#include "ui/overlay/diagram/symbols.h"

/* A list of them ends with one that has no label. */
typedef struct {
    const char *label;
    Swatch swatch;
    Colour colour;
    const char *mark; /* a digit or sign on the swatch, or NULL; of SWATCH_ART, the sprite's name */
} Legend;

/* Each entry takes as many of the columns as its label needs. The rows come off the top of
 * `space`. */
void legend_draw(const Legend *legend, int columns, const Canvas *canvas, SDL_Rect *space);

/* The height that it would take, in a space so wide. */
int legend_height(const Legend *legend, int columns, const Canvas *canvas, int width);
