/* The one table of colours and text sizes. Views name a colour by what it means, so that the
 * colour-blind palette reaches all of them. */
#pragma once

#include <stdbool.h>

#include <SDL.h>

#include "files/profile/settings.h"

typedef enum {
    /* Menus and panels */
    COLOUR_BACKGROUND,
    COLOUR_PANEL,
    COLOUR_BORDER,
    COLOUR_SELECTION,
    COLOUR_TEXT,
    COLOUR_TEXT_DIM,
    COLOUR_ACCENT,
    COLOUR_GOOD,
    COLOUR_WARNING,
    COLOUR_WHITE,
    COLOUR_BLACK,

    /* The house */
    COLOUR_CANDLELIGHT,
    COLOUR_REMEMBERED,
    COLOUR_DANGER,
    COLOUR_LODGER,
    COLOUR_PREVIEW, /* what a step would hit */
    COLOUR_GHOST,
    COLOUR_HEART,
    COLOUR_WAX,

    /* The exit check */
    COLOUR_WAVE_CURRENT,
    COLOUR_WAVE_NEXT,
    COLOUR_WAVE_BLOCKED,
    COLOUR_WAVE_TARGET,

    /* The room map */
    COLOUR_ROOM,
    COLOUR_ROOM_START,
    COLOUR_ROOM_EXIT,
    COLOUR_ROOM_SECRET,
    COLOUR_KEY,
    COLOUR_CHEST,

    /* Regeneration: the statuses -1, 0 and 1 */
    COLOUR_AREA_GENERATED,
    COLOUR_AREA_HERE,
    COLOUR_AREA_LEFT,

    /* Regeneration: the plan, and the steps of generating an area */
    COLOUR_PLAN_WALL,
    COLOUR_PLAN_CREATURE,
    COLOUR_PLAN_KEPT,
    COLOUR_LAID_CORRIDOR,
    COLOUR_LAID_ROOM,
    COLOUR_LAID_JOIN,

    /* Materials */
    COLOUR_BRASS,
    COLOUR_TIMBER,

    /* The safety path */
    COLOUR_PATH,
    COLOUR_SAFETY_AREA,
    COLOUR_SAFETY_AREA_LATER,
    COLOUR_ROCKET,
    COLOUR_CHECKED_SHAPE,

    COLOUR_COUNT
} Colour;

typedef enum { TEXT_SMALL, TEXT_BODY, TEXT_HEADING, TEXT_TITLE } TextRole;

/* Whatever the text size, a window is at least this many units across and down. */
enum { THEME_LEAST_WIDTH = 426, THEME_LEAST_HEIGHT = 240 };

SDL_Color theme_colour(Colour colour, bool colour_blind);

/* The unit of layout for a window of this many pixels: the side of one pixel of body text. */
int theme_unit(int width, int height, TextSize size);

/* The side of one pixel of the font, for text in this role. */
int theme_text_scale(int unit, TextRole role);

/* The same colour, from transparent at 0 to as it was at 1. */
SDL_Color colour_faded(SDL_Color colour, float opacity);

/* From `from` at 0 to `to` at 1. */
SDL_Color colour_mixed(SDL_Color from, SDL_Color to, float amount);

/* For the boxes that are filled next, blended by its alpha. */
void colour_use(SDL_Renderer *renderer, SDL_Color colour);
