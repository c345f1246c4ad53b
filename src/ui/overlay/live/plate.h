/* The live layer's plates, which have less padding than the HUD's. */
#pragma once

#include "ui/gfx/shapes.h"

/* So many that a legend's entries follow one another as words do. */
enum { PLATE_COLUMNS = 1000 };

enum { PLATE_PADDING = 3, PLATE_ROOMY_HEIGHT = 270 }; /* in units */

/* The same canvas, with a smaller unit if the window has few of them. Draw with this one. */
static inline Canvas plate_canvas(const Canvas *canvas)
{
    Canvas small = *canvas;

    if (canvas->height < PLATE_ROOMY_HEIGHT * canvas->unit)
        small.unit = theme_text_scale(canvas->unit, TEXT_SMALL);
    return small;
}

static inline int plate_height(const Canvas *canvas, int inside)
{
    return inside + 2 * PLATE_PADDING * canvas->unit;
}

static inline SDL_Rect plate_inside(const Canvas *canvas, SDL_Rect plate)
{
    return rect_inset(plate, PLATE_PADDING * canvas->unit);
}

/* Returns its inside. */
static inline SDL_Rect plate_draw(const Canvas *canvas, SDL_Rect plate)
{
    shape_panel(canvas, plate);
    return plate_inside(canvas, plate);
}
