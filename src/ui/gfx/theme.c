#include "ui/gfx/theme.h"

#include "base/number.h"

/* The colour-blind column keeps apart, by lightness and along the blue-orange axis, the colours
 * that are seen together. */
static const struct {
    uint32_t usual, colour_blind;
} COLOURS[COLOUR_COUNT] = {
    [COLOUR_BACKGROUND] = {0x0b0a12, 0x0b0a12},
    [COLOUR_PANEL] = {0x171522, 0x171522},
    [COLOUR_BORDER] = {0x4a4360, 0x4a4360},
    [COLOUR_SELECTION] = {0x3d2c2a, 0x3d2c2a},
    [COLOUR_TEXT] = {0xe8dfcf, 0xe8dfcf},
    [COLOUR_TEXT_DIM] = {0x958ea8, 0x958ea8},
    [COLOUR_ACCENT] = {0xffc25a, 0xffc25a},
    [COLOUR_GOOD] = {0x7fd18a, 0x56b4e9},
    [COLOUR_WARNING] = {0xff7a68, 0xff8a2a},
    [COLOUR_WHITE] = {0xffffff, 0xffffff},
    [COLOUR_BLACK] = {0x000000, 0x000000},

    [COLOUR_CANDLELIGHT] = {0xffd9a0, 0xffd9a0},
    [COLOUR_REMEMBERED] = {0x4c566e, 0x4c566e},
    [COLOUR_DANGER] = {0xf0413c, 0xff6400},
    [COLOUR_LODGER] = {0xb06cf0, 0x7a8cff},
    [COLOUR_PREVIEW] = {0xf5d838, 0xb4f0ff},
    [COLOUR_GHOST] = {0xa8e6f0, 0xc8f4ff},
    [COLOUR_HEART] = {0xe8465a, 0xff6e3a},
    [COLOUR_WAX] = {0xf5e6b8, 0xf5e6b8},

    [COLOUR_WAVE_CURRENT] = {0xf5d838, 0xfff27a},
    [COLOUR_WAVE_NEXT] = {0x3c82f0, 0x1478e6},
    [COLOUR_WAVE_BLOCKED] = {0xb83232, 0x7d2a00},
    [COLOUR_WAVE_TARGET] = {0xb45ae6, 0xf09ad2},

    [COLOUR_ROOM] = {0x5c5874, 0x5c5874},
    [COLOUR_ROOM_START] = {0xffffff, 0xffffff},
    [COLOUR_ROOM_EXIT] = {0x3c82f0, 0x1e8cff},
    [COLOUR_ROOM_SECRET] = {0x2f6b5c, 0x2a2a36},
    [COLOUR_KEY] = {0xf5d838, 0xf5d020},
    [COLOUR_CHEST] = {0xe8783c, 0xd55e00},

    [COLOUR_AREA_GENERATED] = {0x77748c, 0x77748c},
    [COLOUR_AREA_HERE] = {0x5ad278, 0x8cd7ff},
    [COLOUR_AREA_LEFT] = {0xf0923c, 0xe67800},

    [COLOUR_BRASS] = {0xd9a03f, 0xd9a03f},
    [COLOUR_TIMBER] = {0x9a6238, 0x9a6238},

    [COLOUR_PLAN_WALL] = {0x211e30, 0x211e30},
    [COLOUR_PLAN_CREATURE] = {0xff6ec7, 0xff6ec7},
    [COLOUR_PLAN_KEPT] = {0x14b4b4, 0x009e73},
    [COLOUR_LAID_CORRIDOR] = {0x4a8fe0, 0x1478e6},
    [COLOUR_LAID_ROOM] = {0x9a6cc8, 0xcc8fb4},
    [COLOUR_LAID_JOIN] = {0xf5d838, 0xfff27a},

    [COLOUR_PATH] = {0xffffff, 0xffffff},
    [COLOUR_SAFETY_AREA] = {0x3c82f0, 0x1478e6},
    [COLOUR_SAFETY_AREA_LATER] = {0x9a9aa4, 0x9a9aa4},
    [COLOUR_ROCKET] = {0x9adcff, 0x9adcff},
    [COLOUR_CHECKED_SHAPE] = {0xf5d838, 0xffd23c},
};

SDL_Color theme_colour(Colour colour, bool colour_blind)
{
    uint32_t rgb = colour_blind ? COLOURS[colour].colour_blind : COLOURS[colour].usual;

    return (SDL_Color){(Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb, SDL_ALPHA_OPAQUE};
}

int theme_unit(int width, int height, TextSize size)
{
    enum { USUAL_HEIGHT = 360 };
    int usual = (height + USUAL_HEIGHT / 2) / USUAL_HEIGHT;
    int largest = int_min(width / THEME_LEAST_WIDTH, height / THEME_LEAST_HEIGHT);
    int wanted = int_min(usual, largest) + (int)size - TEXT_SIZE_MEDIUM;

    return int_max(1, int_min(wanted, largest));
}

int theme_text_scale(int unit, TextRole role)
{
    static const int THIRDS_OF_A_UNIT[] = {
        [TEXT_SMALL] = 2, [TEXT_BODY] = 3, [TEXT_HEADING] = 6, [TEXT_TITLE] = 12};

    return (unit * THIRDS_OF_A_UNIT[role] + 2) / 3;
}

SDL_Color colour_faded(SDL_Color colour, float opacity)
{
    colour.a = (Uint8)((float)colour.a * SDL_clamp(opacity, 0, 1));
    return colour;
}

static Uint8 mix(Uint8 from, Uint8 to, float amount)
{
    return (Uint8)((float)from + (float)(to - from) * SDL_clamp(amount, 0, 1));
}

SDL_Color colour_mixed(SDL_Color from, SDL_Color to, float amount)
{
    return (SDL_Color){mix(from.r, to.r, amount), mix(from.g, to.g, amount),
                       mix(from.b, to.b, amount), mix(from.a, to.a, amount)};
}

void colour_use(SDL_Renderer *renderer, SDL_Color colour)
{
    SDL_SetRenderDrawBlendMode(renderer, colour.a == SDL_ALPHA_OPAQUE ? SDL_BLENDMODE_NONE
                                                                      : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
}
