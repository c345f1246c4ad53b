/* The symbols that mean the same in every diagram. All are placed in pixels. */
#pragma once

#include "base/panel.h"
#include "ui/gfx/canvas.h"

typedef enum {
    SWATCH_BOX,
    SWATCH_OUTLINE,
    SWATCH_DOT,
    SWATCH_RING,
    SWATCH_LINE,
    SWATCH_DIGIT, /* the mark alone */
    SWATCH_ART
} Swatch;

static inline SDL_Point symbol_middle(SDL_Rect box)
{
    return (SDL_Point){box.x + box.w / 2, box.y + box.h / 2};
}

/* Black or white, whichever reads better on the colour. */
Colour symbol_ink(const Canvas *canvas, Colour colour);

/* Writes a few digits in the middle of a box, as large as they fit up to twice the unit, or not
 * at all if they do not. */
void symbol_label(const Canvas *canvas, SDL_Rect box, const char *text, Colour colour);

/* A shape that fills a box, with a digit or sign on it if `text` is not NULL. For SWATCH_ART,
 * `text` names the sprite, and the colour is not used. */
void symbol_sign(const Canvas *canvas, SDL_Rect box, Swatch swatch, Colour colour,
                 const char *text);

/* Art has a clear margin, so it may overhang a little. 0 if a box of this side is too small. */
static inline int symbol_art_scale(int side)
{
    return (side + 2) / SPRITE_PANEL;
}

/* Art, as large as fits the box. False if the box is too small, and nothing is drawn. */
bool symbol_sprite(const Canvas *canvas, SDL_Rect box, Sprite sprite);

/* The player, on a disc that can be found however small the box is. */
void symbol_player(const Canvas *canvas, SDL_Rect box, Direction facing);

/* The ring round what can no longer be reached. */
void symbol_alarm(const Canvas *canvas, SDL_Rect box);

/* Lines one pixel wide from point to point, for when there are too many to draw as shapes. */
void symbol_hairlines(const Canvas *canvas, const SDL_Point *points, int count, SDL_Color colour);
