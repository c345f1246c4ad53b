/* Writing in the game's pixel font.
 *
 * Text is UTF-8. The font holds Latin-1 and these signs: ← ↑ → ↓ … ♥ ✓ • – —. Anything else, and
 * any byte that is not UTF-8, shows as a box. Letters vary in width but digits do not. Sizes are
 * in the renderer's pixels, and `scale` is the whole number of them to one pixel of the font. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

#include "base/error.h"

/* At scale 1. A capital fills rows 2 to 8 of its line; accents go above it and tails below. */
enum { TEXT_LINE_HEIGHT = 11 };

typedef struct Font Font;

/* Which part of a line stands at its x. */
typedef enum { TEXT_LEFT, TEXT_CENTRE, TEXT_RIGHT } TextAlign;

typedef struct {
    int scale;
    SDL_Color colour;
    TextAlign align;
    bool shadow; /* for text over a picture */
} TextStyle;

/* `assets` is the path of the assets folder. NULL if the font is missing or damaged. */
Font *text_load(SDL_Renderer *renderer, const char *assets, Error *error);
void text_free(Font *font);

int text_width(const Font *font, const char *text, int scale);

/* One line, with its top at y. Returns its width. */
int text_draw(const Font *font, const char *text, int x, int y, TextStyle style);

/* As text_draw(), but a line wider than `width` is cut short and ends in an ellipsis. */
int text_draw_clipped(const Font *font, const char *text, int x, int y, int width, TextStyle style);

/* Lines no wider than `width`, broken at '\n', at spaces, and within a word that is too long.
 * Each is aligned at x as by text_draw(). Returns their height. */
int text_draw_wrapped(const Font *font, const char *text, int x, int y, int width, TextStyle style);

/* The height that text_draw_wrapped() would take. */
int text_wrapped_height(const Font *font, const char *text, int width, int scale);
