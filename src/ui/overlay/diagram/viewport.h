/* Zoom and pan. A picture is drawn in units of its own, such as panels, rooms or a flight's pixels,
 * and the viewport places it in its box on the screen. */
#pragma once

#include "ui/gfx/canvas.h"
#include "ui/input/command.h"

typedef struct {
    SDL_FRect content; /* what fills the box until the viewer zooms or pans */
    int grain; /* if not 0, the scale is a multiple of this where it can be, and else whole */

    float zoom;     /* 1 fits the content */
    SDL_FPoint pan; /* from the content's centre to the box's, in the picture's units */
    bool dragging;

    /* Worked out by viewport_place(). */
    SDL_Rect box, buttons;
    float scale;      /* pixels to one unit */
    SDL_Point origin; /* the pixel of the picture's 0,0 */
} Viewport;

/* Undoes all zooming and panning. */
void viewport_fit(Viewport *viewport);

void viewport_place(Viewport *viewport, SDL_Rect box);

/* From the picture to pixels. Boxes that touch in the picture touch on the screen. */
SDL_Point viewport_point(const Viewport *viewport, float x, float y);
SDL_Rect viewport_box(const Viewport *viewport, Box box);
SDL_Rect viewport_panel(const Viewport *viewport, Panel panel);

/* From a pixel to the unit square that it is in. False if the pixel is outside the box. */
bool viewport_panel_at(const Viewport *viewport, SDL_Point pixel, Panel *panel);

/* The same for the pointer, if the mouse is in use. */
bool viewport_hovers(const Viewport *viewport, const Canvas *canvas, Panel *panel);

/* The unit squares of `within` that can be seen. */
Box viewport_visible(const Viewport *viewport, Box within);

/* The colour of a unit square. */
typedef SDL_Color Ground(const void *context, Panel panel);

/* Paints the unit squares of a box, of which there may be 65,536, as the pixels of one texture. */
void viewport_fill(const Viewport *viewport, const Canvas *canvas, Box box, Ground *ground,
                   const void *context);

/* Rules the lines between them. */
void viewport_rule(const Viewport *viewport, const Canvas *canvas, Box box);

/* The buttons that zoom out, fit and zoom in. */
void viewport_draw_buttons(Viewport *viewport, const Canvas *canvas, SDL_Rect box);

/* The wheel and the zoom keys zoom, and dragging pans. */
bool viewport_command(Viewport *viewport, const Command *command);

/* Pans by a part of the box. */
void viewport_nudge(Viewport *viewport, Direction direction);
