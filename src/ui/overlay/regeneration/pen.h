/* Drawing panels, and what stands on them, at any scale from a whole floor to a few panels. */
#pragma once

#include "game/model/state.h"
#include "ui/overlay/viewport.h"

typedef struct {
    const Viewport *viewport;
    const Canvas *canvas;
} Pen;

/* Fills the panels of a box, and rules the small grid over them if it can be made out. */
void pen_ground(Pen pen, Box box, Ground *ground, const void *context);

/* Chairs, stairs, shut doors and hazards; then items and creatures. */
void pen_contents(Pen pen, const Game *game, Box box);

void pen_dot(Pen pen, Panel panel, Colour colour);

/* A panel in one colour, with a sign on it if there is space. */
void pen_sign(Pen pen, Panel panel, Colour colour, const char *sign);

void pen_outline(Pen pen, Box box, Colour colour);
