/* All that a view draws with. It is lent for one call: keep none of its pointers, since the
 * textures behind them are made again when the graphics device is lost.
 *
 * Coordinates are the renderer's own pixels, on any display. Lay text and panels out in multiples
 * of `unit`, and the world in multiples of `world_scale`. */
#pragma once

#include <SDL.h>

#include "files/profile/settings.h"
#include "ui/audio/sound.h"
#include "ui/gfx/sprites.h"
#include "ui/gfx/text.h"
#include "ui/gfx/theme.h"

enum { PROMPT_SIZE = 24 };

typedef struct {
    SDL_Renderer *renderer;
    const char *assets; /* the folder */
    Sprites *sprites;
    Font *font;
    Sound *sound;
    const Settings *settings;

    /* Rises whenever textures are lost. A view that keeps one makes it again when this changes. */
    int generation;

    int width, height;
    int unit;        /* follows the window and the text size: see theme_unit() */
    int world_scale; /* pixels to one pixel of art */

    Uint64 now;   /* milliseconds; animation reads no other clock */
    int frame_us; /* what drawing the last frame cost, in microseconds */

    SDL_Point pointer;
    bool pointing;   /* the mouse is the device last used, so hovering means something */
    bool controller; /* a controller is */

    /* What to press for each control, on the device last used: "Space", "Z", "Start". */
    char prompts[CONTROL_COUNT][PROMPT_SIZE];
} Canvas;

static inline SDL_Rect canvas_box(const Canvas *canvas)
{
    return (SDL_Rect){0, 0, canvas->width, canvas->height};
}

/* In the palette that the player chose. */
static inline SDL_Color canvas_colour(const Canvas *canvas, Colour colour)
{
    return theme_colour(colour, canvas->settings->colour_blind);
}

/* For the functions of text.h. */
static inline TextStyle canvas_style(const Canvas *canvas, TextRole role, Colour colour,
                                     TextAlign align)
{
    return (TextStyle){theme_text_scale(canvas->unit, role), canvas_colour(canvas, colour), align,
                       false};
}

static inline int canvas_line_height(const Canvas *canvas, TextRole role)
{
    return TEXT_LINE_HEIGHT * theme_text_scale(canvas->unit, role);
}

static inline bool canvas_hovers(const Canvas *canvas, SDL_Rect box)
{
    return canvas->pointing && SDL_PointInRect(&canvas->pointer, &box);
}
