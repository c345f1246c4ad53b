/* Small signs with a dark rim, which read on any ground. They are opaque, so nothing that happens
 * beneath one changes it. */
#pragma once

#include "ui/gfx/canvas.h"

typedef enum {
    STENCIL_ARROW,
    STENCIL_SMALL_ARROW,
    STENCIL_CROSS,
    STENCIL_SMALL_CROSS,
    STENCIL_SKULL,
    STENCIL_STAR,
    STENCIL_ALARM,
    STENCIL_SHIELD,
    STENCIL_LOCK,
    STENCIL_COUNT
} Stencil;

/* Where a stencil goes: the corner of its middle pixel, where its top points, and the side of a
 * pixel. */
typedef struct {
    SDL_Point middle;
    Direction way;
    int scale;
} Stamp;

void stencil_draw(const Canvas *canvas, Stencil stencil, Stamp stamp, SDL_Color colour);
