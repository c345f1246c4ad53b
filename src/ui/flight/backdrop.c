#include "ui/flight/backdrop.h"

#include <math.h>

#include "ui/gfx/shapes.h"

/* From the back. */
static const struct {
    const char *picture;
    double pace; /* the art's pixels moved for each of the sky's */
    int fall;    /* and moved down, over the whole climb */
    bool once;   /* it is left behind, where the others repeat */
} LAYERS[BACKDROP_LAYERS] = {{"sky", 0.01, 0, false},
                             {"clouds", 0.06, 110, false},
                             {"roofs_far", 0.14, 42, false},
                             {"launch", 0.28, 40, true},
                             {"roofs_near", 0.33, 40, false}};

void backdrop_free(Backdrop *backdrop)
{
    for (int i = 0; i < BACKDROP_LAYERS; i++)
        SDL_DestroyTexture(backdrop->layers[i]);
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
}

/* Along the bottom edge. */
static void draw_layer(const Backdrop *backdrop, const Canvas *canvas, SDL_Rect box, int layer,
                       double distance, float climb)
{
    SDL_Texture *picture = backdrop->layers[layer];
    double moved = distance * LAYERS[layer].pace;
    SDL_Rect place;

    if (SDL_QueryTexture(picture, NULL, NULL, &place.w, &place.h) != 0 ||
        (LAYERS[layer].once && moved >= place.w))
        return;
    place.y = box.h - place.h + (int)((float)LAYERS[layer].fall * climb);
    for (place.x = -(int)fmod(moved, place.w); place.x < (LAYERS[layer].once ? 1 : box.w);
         place.x += place.w)
        SDL_RenderCopy(canvas->renderer, picture, NULL, &place);
}

static void draw_moon_and_dawn(const Canvas *canvas, SDL_Rect box, float climb)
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
            canvas, (SDL_Rect){0, box.h - (band + 1) * BAND_HEIGHT, box.w, BAND_HEIGHT},
            colour_faded(canvas_colour(canvas, COLOUR_CANDLELIGHT), 0.5F * dawn * glow * glow));
    }
}

void backdrop_draw(Backdrop *backdrop, const Canvas *canvas, const Sky *sky, double distance,
                   float climb)
{
    if (!backdrop->loaded || backdrop->generation != canvas->generation)
        load(backdrop, canvas);
    for (int i = 0; i < BACKDROP_LAYERS; i++) {
        /* A sky that stands still would keep the house behind the rocket to the end. */
        if (!LAYERS[i].once || !canvas->settings->reduced_motion)
            draw_layer(backdrop, canvas, sky->box, i, distance, climb);
        if (i == 0)
            draw_moon_and_dawn(canvas, sky->box, climb);
    }
}
