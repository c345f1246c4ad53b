/* Flat shapes, in pixels, blended by their colour's alpha. All are made of filled rectangles, so
 * every renderer draws the same pixels. */
#pragma once

#include "ui/gfx/canvas.h"

void shape_box(const Canvas *canvas, SDL_Rect box, SDL_Color colour);

/* The outline lies inside the box. */
void shape_outline(const Canvas *canvas, SDL_Rect box, int thickness, SDL_Color colour);

/* The framed, dark plate that text stands on. Returns the room inside its padding. */
SDL_Rect shape_panel(const Canvas *canvas, SDL_Rect box);

void shape_line(const Canvas *canvas, SDL_Point from, SDL_Point to, int thickness,
                SDL_Color colour);
void shape_disc(const Canvas *canvas, SDL_Point centre, int radius, SDL_Color colour);

/* The ring lies inside the radius. */
void shape_ring(const Canvas *canvas, SDL_Point centre, int radius, int thickness,
                SDL_Color colour);

/* The polygon must be convex. */
void shape_polygon(const Canvas *canvas, const SDL_Point *corners, int count, SDL_Color colour);
void shape_polygon_outline(const Canvas *canvas, const SDL_Point *corners, int count, int thickness,
                           SDL_Color colour);

/* Smaller by `margin` on every side. */
SDL_Rect rect_inset(SDL_Rect box, int margin);

/* A box of this size, in the middle of another. */
SDL_Rect rect_centred(SDL_Rect within, int width, int height);

/* Layout by cutting: each takes a strip off one side of `box`, and returns the strip. */
SDL_Rect rect_cut_top(SDL_Rect *box, int height);
SDL_Rect rect_cut_bottom(SDL_Rect *box, int height);
SDL_Rect rect_cut_left(SDL_Rect *box, int width);
SDL_Rect rect_cut_right(SDL_Rect *box, int width);
