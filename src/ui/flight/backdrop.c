#include "ui/flight/backdrop.h"

#include <math.h>

#include "base/number.h"
#include "ui/gfx/shapes.h"

enum { ART_HEIGHT = 240, ART_MOST_WIDTH = 600 };

/* From the back. */
static const struct {
    const char *picture;
    double pace; /* the art's pixels moved for each of the sky's */
    int fall;    /* and moved down, over the whole climb */
} LAYERS[BACKDROP_LAYERS] = {
    {"sky", 0.01, 0}, {"clouds", 0.06, 110}, {"roofs_far", 0.14, 42}, {"roofs_near", 0.33, 40}};

void backdrop_free(Backdrop *backdrop)
{
    for (int i = 0; i < BACKDROP_LAYERS; i++)
        SDL_DestroyTexture(backdrop->layers[i]);
    SDL_DestroyTexture(backdrop->whole);
    *backdrop = (Backdrop){0};
}

/* A flight can do without a picture, so one that is missing is reported and left out. */
static void load(Backdrop *backdrop, const Canvas *canvas)
{
    Error error;

    backdrop_free(backdrop);
    backdrop->loaded = true;
    backdrop->generation = canvas->generation;
    for (int i = 0; i < BACKDROP_LAYERS; i++) {
        backdrop->layers[i] =
            sprites_load_picture(canvas->renderer, canvas->assets, LAYERS[i].picture, &error);
        if (!backdrop->layers[i])
            SDL_Log("%s", error.message);
    }
    SDL_SetTextureBlendMode(backdrop->layers[0], SDL_BLENDMODE_NONE);
    backdrop->whole = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGB888,
                                        SDL_TEXTUREACCESS_TARGET, ART_MOST_WIDTH, ART_HEIGHT);
}

/* Repeated from side to side, along the bottom edge. */
static void draw_layer(const Canvas *canvas, SDL_Texture *layer, double moved, int fallen,
                       int width)
{
    SDL_Rect place;

    if (SDL_QueryTexture(layer, NULL, NULL, &place.w, &place.h) != 0)
        return;
    place.y = ART_HEIGHT - place.h + fallen;
    for (place.x = -(int)fmod(moved, place.w); place.x < width; place.x += place.w)
        SDL_RenderCopy(canvas->renderer, layer, NULL, &place);
}

static void draw_moon_and_dawn(const Canvas *canvas, int width, float climb)
{
    enum { MOON_RISEN_X = 350, MOON_TRAVEL = 220, MOON_Y = 28, BANDS = 20, BAND_HEIGHT = 5 };
    float dawn = 2 * climb - 1;

    /* Dimmed, so that nobody takes it for an obstacle. */
    sprites_draw_tinted(canvas->sprites, sprites_find(canvas->sprites, "moon"),
                        MOON_RISEN_X - (int)(MOON_TRAVEL * climb), MOON_Y, 1,
                        colour_faded(canvas_colour(canvas, COLOUR_WHITE), 0.45F));
    for (int band = 0; band < BANDS; band++) {
        float glow = (float)(BANDS - band) / BANDS;

        shape_box(
            canvas, (SDL_Rect){0, ART_HEIGHT - (band + 1) * BAND_HEIGHT, width, BAND_HEIGHT},
            colour_faded(canvas_colour(canvas, COLOUR_CANDLELIGHT), 0.5F * dawn * glow * glow));
    }
}

void backdrop_draw(Backdrop *backdrop, const Canvas *canvas, const Sky *sky, double distance,
                   float climb)
{
    SDL_Texture *target = SDL_GetRenderTarget(canvas->renderer);
    int width = int_min(sky->box.w * ART_HEIGHT / int_max(sky->box.h, 1), ART_MOST_WIDTH);

    if (!backdrop->loaded || backdrop->generation != canvas->generation)
        load(backdrop, canvas);
    SDL_SetRenderTarget(canvas->renderer, backdrop->whole);
    for (int i = 0; i < BACKDROP_LAYERS; i++) {
        draw_layer(canvas, backdrop->layers[i], distance * LAYERS[i].pace,
                   (int)((float)LAYERS[i].fall * climb), width);
        if (i == 0)
            draw_moon_and_dawn(canvas, width, climb);
    }
    SDL_SetRenderTarget(canvas->renderer, target);
    SDL_RenderCopy(canvas->renderer, backdrop->whole, &(SDL_Rect){0, 0, width, ART_HEIGHT},
                   &sky->box);
}
