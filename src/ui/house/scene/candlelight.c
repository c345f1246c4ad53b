#include "ui/house/scene/candlelight.h"

#include <math.h>

#include "game/model/creature.h"
#include "game/model/light.h"

enum {
    ONE = SIGHT_FULL,
    FALLOFF_STEPS = 1024,
    SMUDGE_REACH = 5, /* pixels of art */
    GLOOM_REACH = 44,
    DREAD_STEPS = 6, /* within which the Lodger makes the flame gutter */
};

/* A channel becomes (its own value * keep + the pixel's grey * grey + haze) / ONE. */
typedef struct {
    int keep[3], grey[3], haze[3];
} Tone;

typedef struct {
    SDL_Point flame;
    SDL_Point gloom; /* the middle of the shadow that the Lodger carries */
    bool gloomy;
    int steps_per_square; /* of the falloff, to ONE * ONE square pixels of distance */
    int falloff[FALLOFF_STEPS];
    Tone tones[ONE + 1]; /* by the light that arrives */
    Uint32 dark;
    Uint32 remembered[UINT8_MAX + 1]; /* by its grey, a pixel that no light reaches */
} Lighting;

/* About -1 to 1. Waves of unrelated periods never seem to repeat. */
static float flicker(const Scene *scene)
{
    double time = (double)scene->canvas->now;

    if (scene_is_still(scene))
        return 0;
    return (float)(0.5 * sin(time / 310) + 0.3 * sin(time / 127) + 0.2 * sin(time / 53));
}

/* In panels: a little past the last that is lit, so that one is still plainly warm. */
static float reach_of(const Game *game)
{
    return (float)game->player.light + 1.6F;
}

/* From 1 at the flame to 0 at its reach. */
static float falloff(float square_of_distance)
{
    float left = fmaxf(0, 1 - square_of_distance);

    return 0.62F * left + 0.38F * powf(left, 9);
}

static void mix_tones(Lighting *lighting, const Canvas *canvas, bool burning)
{
    SDL_Color flame = canvas_colour(canvas, burning ? COLOUR_CANDLELIGHT : COLOUR_GHOST);
    SDL_Color memory = canvas_colour(canvas, COLOUR_REMEMBERED);
    const float warm[] = {(float)flame.r / 255, (float)flame.g / 255, (float)flame.b / 255};
    const float cold[] = {memory.r, memory.g, memory.b};
    float brightness = sqrtf((float)canvas->settings->brightness / 100);
    float power = burning ? 1.25F : 0.5F;

    for (int level = 0; level <= ONE; level++) {
        float light = (float)level / ONE;
        float colour = fminf(1, light * 3.2F); /* colour comes before brightness does */
        Tone *tone = &lighting->tones[level];

        for (int c = 0; c < 3; c++) {
            float glow = light * power * warm[c] * warm[c];

            tone->keep[c] = (int)(ONE * brightness * (0.52F * colour + glow));
            tone->grey[c] = (int)(1.75F * brightness * cold[c] * (1 - colour));
            tone->haze[c] = (int)(ONE * brightness * 32 * glow * warm[c] * light);
        }
    }
}

static inline int grey_of(Uint32 pixel)
{
    return (int)(3 * (pixel >> 16 & 0xff) + 4 * (pixel >> 8 & 0xff) + (pixel & 0xff)) >> 3;
}

static inline Uint32 shade_channel(const Tone *tone, int c, Uint32 value, int grey)
{
    int lit = (int)(value & 0xff) * tone->keep[c] + grey * tone->grey[c] + tone->haze[c];

    return (Uint32)int_min(255, lit >> 8);
}

static inline Uint32 shade(const Tone *tone, Uint32 pixel)
{
    int grey = grey_of(pixel);

    return shade_channel(tone, 0, pixel >> 16, grey) << 16 |
           shade_channel(tone, 1, pixel >> 8, grey) << 8 | shade_channel(tone, 2, pixel, grey);
}

/* From `dark` at 0 to `pixel` at ONE. Red and blue are far enough apart to share a product. */
static inline Uint32 emerge(Uint32 dark, Uint32 pixel, Uint32 known)
{
    enum { RED_BLUE = 0xff00ff, GREEN = 0x00ff00 };
    Uint32 red_blue = (pixel & RED_BLUE) * known + (dark & RED_BLUE) * (ONE - known);
    Uint32 green = (pixel & GREEN) * known + (dark & GREEN) * (ONE - known);

    return (red_blue >> 8 & RED_BLUE) | (green >> 8 & GREEN);
}

/* From 0 with the Lodger far off, to 1 with it upon the player. */
static float dread(const Game *game, const Creature *lodger)
{
    int steps = lodger ? panel_steps(lodger->at, game->player.at) : DREAD_STEPS;

    return (float)int_max(0, DREAD_STEPS - steps) / DREAD_STEPS;
}

static SDL_Point drawn_centre(const Scene *scene, const Cues *cues, int id, Panel panel)
{
    SDL_Point centre = scene_centre(scene, panel);
    SDL_Point shift = cues_shift(cues, scene->canvas, id);

    return (SDL_Point){centre.x + shift.x, centre.y + shift.y};
}

static void prepare(Lighting *lighting, const Scene *scene, const Cues *cues)
{
    const Creature *lodger = creature_lodger(scene->game);
    const Player *player = &scene->game->player;
    SDL_Color dark = canvas_colour(scene->canvas, COLOUR_BACKGROUND);
    float gutter = dread(scene->game, lodger);
    float waver = flicker(scene) * (1 + 2 * gutter) - 3 * gutter;
    float reach = reach_of(scene->game) * SPRITE_PANEL * (1 + 0.025F * waver);

    lighting->flame = drawn_centre(scene, cues, CUE_PLAYER, player->at);
    lighting->gloomy = lodger && light_reaches(scene->game, lodger->at);
    /* Set even when it is not used, since an optimiser may count a row's pixels from it. */
    lighting->gloom =
        lighting->gloomy ? drawn_centre(scene, cues, lodger->id, lodger->at) : lighting->flame;
    lighting->steps_per_square = (int)((float)FALLOFF_STEPS * ONE * ONE / (reach * reach));
    for (int step = 0; step < FALLOFF_STEPS; step++)
        lighting->falloff[step] =
            (int)(ONE * (0.96F + 0.04F * waver) * falloff((float)step / (FALLOFF_STEPS - 1)));
    mix_tones(lighting, scene->canvas, player->wax > 0 || !player->has_candle);
    lighting->dark = (Uint32)(dark.r << 16 | dark.g << 8 | dark.b);
    for (Uint32 grey = 0; grey <= UINT8_MAX; grey++)
        lighting->remembered[grey] = shade(&lighting->tones[0], grey << 16 | grey << 8 | grey);
}

static int light_at(const Lighting *lighting, int x, int y)
{
    int64_t across = x - lighting->flame.x;
    int64_t down = y - lighting->flame.y;
    int64_t step = (across * across + down * down) * lighting->steps_per_square / (ONE * ONE);
    int light = step < FALLOFF_STEPS ? lighting->falloff[step] : 0;

    if (!lighting->gloomy)
        return light;
    across = x - lighting->gloom.x;
    down = y - lighting->gloom.y;
    return (int)SDL_min(light,
                        light * (across * across + down * down) / (GLOOM_REACH * GLOOM_REACH));
}

/* `along` is from 0 to SPRITE_PANEL, and the result is scaled up by SPRITE_PANEL. */
static Corner between(Corner from, Corner to, int along)
{
    return (Corner){from.known * (SPRITE_PANEL - along) + to.known * along,
                    from.lit * (SPRITE_PANEL - along) + to.lit * along};
}

/* Drags a row of pixels sideways, as a thumb would wet paint. */
static void smudge_row(Uint32 *row, int length, int y, int smudge)
{
    int drag = (int)((float)(smudge * SMUDGE_REACH) / ONE * 2 * (1 + sinf((float)y * 0.9F)));

    for (int x = 0; x < length; x++)
        row[x] = row[x - x % (drag + 1)];
}

/* The part of one row of a panel's pixels that is on the framebuffer. */
typedef struct {
    Uint32 *row; /* the framebuffer's */
    int y, first, end;
    int edge;           /* the panel's left one, which may lie before `first` */
    Corner left, right; /* scaled up by SPRITE_PANEL */
} Strip;

static void light_strip(const Lighting *lighting, Strip strip)
{
    enum { AREA = SPRITE_PANEL * SPRITE_PANEL };
    bool well_known = int_min(strip.left.known, strip.right.known) == ONE * SPRITE_PANEL;
    Uint32 *row = strip.row;

    /* Most of a busy screen is memory, which needs no arithmetic. */
    if (well_known && !strip.left.lit && !strip.right.lit) {
        for (int x = strip.first; x < strip.end; x++)
            row[x] = lighting->remembered[grey_of(row[x])];
        return;
    }
    for (int x = strip.first; x < strip.end; x++) {
        Corner here = between(strip.left, strip.right, x - strip.edge);
        int light = here.lit ? light_at(lighting, x, strip.y) * here.lit / (AREA * ONE) : 0;
        Uint32 lit =
            light ? shade(&lighting->tones[light], row[x]) : lighting->remembered[grey_of(row[x])];

        row[x] = well_known ? lit : emerge(lighting->dark, lit, (Uint32)here.known / AREA);
    }
}

static void light_panel(const Lighting *lighting, const Scene *scene, const Shading *shading,
                        SDL_Surface *surface, Panel panel)
{
    SDL_Rect box = scene_box(scene, panel);
    SDL_Rect framebuffer = canvas_box(scene->canvas);
    SDL_Rect part;
    int smudge = scene_is_still(scene) ? 0 : shading_glimpse(shading, panel)->smudge;

    if (!SDL_IntersectRect(&box, &framebuffer, &part))
        return;
    for (int y = part.y; y < part.y + part.h; y++) {
        Uint32 *row = (Uint32 *)surface->pixels + y * (surface->pitch / (int)sizeof(Uint32));
        Corner left = between(shading_corner(shading, panel, 0, 0),
                              shading_corner(shading, panel, 0, 1), y - box.y);
        Corner right = between(shading_corner(shading, panel, 1, 0),
                               shading_corner(shading, panel, 1, 1), y - box.y);

        if (smudge)
            smudge_row(row + part.x, part.w, y - scene->origin.y, smudge);
        light_strip(lighting, (Strip){row, y, part.x, part.x + part.w, box.x, left, right});
    }
}

void candlelight_fall(const Scene *scene, const Shading *shading, const Cues *cues,
                      SDL_Surface *surface)
{
    Lighting lighting;
    Box box = scene->visible;

    prepare(&lighting, scene, cues);
    SDL_RenderFlush(scene->canvas->renderer);
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            if (shading_shows(shading, (Panel){x, y}))
                light_panel(&lighting, scene, shading, surface, (Panel){x, y});
}

SDL_Color candlelight_tint(const Scene *scene, Panel panel)
{
    const Game *game = scene->game;
    SDL_Color dim = colour_mixed(canvas_colour(scene->canvas, COLOUR_REMEMBERED), scene_veil(1),
                                 (float)scene->canvas->settings->brightness / 250);
    float across = (float)(panel.x - game->player.at.x) / reach_of(game);
    float down = (float)(panel.y - game->player.at.y) / reach_of(game);

    if (!light_reaches(game, panel))
        return dim;
    return colour_mixed(dim, scene_veil(1), 0.4F + falloff(across * across + down * down));
}
