#include "ui/house/effects/spectacles.h"

#include <math.h>

#include "game/model/light.h"
#include "ui/gfx/shapes.h"
#include "ui/house/effects/particles.h"

enum {
    FLASH_TIME = 200,
    SHOCK_TIME = 320,
    FLING_TIME = 560,
    THROES_TIME = 600, /* of a boss, before it comes apart */
    MOTES = 70,
    PLASTER_HEIGHT = 44,
    SPIRITS = 14,
};

static SDL_Color faded(const Scene *scene, Colour colour, float opacity)
{
    return colour_faded(canvas_colour(scene->canvas, colour), opacity);
}

static void draw_shock_ring(const Scene *scene, const Cue *cue, int delay, int radius,
                            Colour colour)
{
    float t;

    if (!scene_is_still(scene) && cue_during(scene, cue, delay, FADE_TIME, &t))
        shape_ring(scene->canvas, scene_centre(scene, cue->event.at),
                   6 + (int)((float)radius * t * (2 - t)), 1 + (int)(3 * (1 - t)),
                   faded(scene, colour, 1.2F * (1 - t)));
}

/* The front of it is square, as its reach is. */
void spectacle_burst(const Scene *scene, const Cue *cue)
{
    int reach = int_min(cue->event.amount, MAX_RANGE) * SPRITE_PANEL;
    float t;

    if (!scene_is_still(scene) && cue_during(scene, cue, 0, SHOCK_TIME, &t)) {
        SDL_Rect front =
            rect_inset(scene_box(scene, cue->event.at), -(int)((float)reach * fminf(1, 2.5F * t)));

        shape_box(scene->canvas, front, faded(scene, COLOUR_GHOST, 0.35F * (1 - t)));
        shape_outline(scene->canvas, front, 2, faded(scene, COLOUR_WHITE, 1.5F * (1 - t)));
    }
    particles_spread(scene, cue, "burst", cue->event.amount);
    particles_rays(scene, cue, (Rays){16, reach + 8, 0, SHOCK_TIME, COLOUR_ACCENT});
}

static bool is_anothers_blow(const Cue *cue)
{
    return cue->event.type == EVENT_CREATURE_HURT && cue->event.cause == HARM_CREATURE;
}

void spectacle_wound(const Scene *scene, const Cue *cue)
{
    float t;

    particles_rays(scene, cue, (Rays){6, 9, 0, FLASH_TIME, COLOUR_WHITE});
    if (is_anothers_blow(cue) && cue_during(scene, cue, 0, SHOCK_TIME, &t))
        shape_line(scene->canvas, scene_centre(scene, cue->event.from),
                   scene_centre(scene, cue->event.at),
                   scene_is_still(scene) ? 1 : 1 + (int)(2.9F * (1 - t)),
                   faded(scene, COLOUR_WARNING, 1.5F * (1 - t)));
}

/* Head over heels, away from the blow. */
static void draw_flung(const Scene *scene, const Cue *cue, Sprite sprite, Panel from)
{
    enum { THROW = 30, ARC = 64 };
    Panel away = {int_sign(cue->event.at.x - from.x), int_sign(cue->event.at.y - from.y)};
    float t;

    draw_shock_ring(scene, cue, 0, 14, COLOUR_WARNING);
    particles_rays(scene, cue, (Rays){10, 22, 0, SHOCK_TIME, COLOUR_KEY});
    if (!cue_during(scene, cue, 0, FLING_TIME, &t))
        return;

    SDL_Point shift = {(int)((float)(away.x * THROW) * t),
                       (int)((float)(away.y * THROW) * t - ARC * t * (1 - t))};

    scene_stand(scene, (int)(t * 8) % 2 ? sprite_mirrored(sprite) : sprite, cue->event.at, shift,
                scene_veil(3 * (1 - t)));
    scene_stand(scene, sprite_frame(scene_sprite(scene, "stun"), (unsigned)(t * 8)), cue->event.at,
                shift, scene_veil(3 * (1 - t)));
}

/* It shudders, with light breaking out of it. */
static void draw_throes(const Scene *scene, const Cue *cue, Sprite sprite)
{
    enum { CRACKS = 4 };
    float t;

    if (cue_during(scene, cue, 0, THROES_TIME, &t)) {
        shape_disc(scene->canvas, scene_centre(scene, cue->event.at), 8 + (int)(14 * t),
                   faded(scene, COLOUR_WAX, 0.5F * t));
        scene_stand(scene, sprite, cue->event.at,
                    (SDL_Point){(int)((1 + 2 * t) * sinf(70 * t)), (int)(-6 * t)},
                    colour_mixed(scene_veil(1), canvas_colour(scene->canvas, COLOUR_WARNING), t));
    }
    for (int crack = 0; crack < CRACKS; crack++)
        particles_rays(
            scene, cue,
            (Rays){5, 24 + 10 * crack, crack * THROES_TIME / CRACKS, SHOCK_TIME, COLOUR_WAX});
}

/* In squares, which fly from its middle and fall. */
static void draw_pieces(const Scene *scene, const Cue *cue, Sprite sprite)
{
    enum { PIECE = 4 };
    int across = sprite.source.w / PIECE;
    float t;

    if (!cue_during(scene, cue, THROES_TIME, DEATH_TIME - THROES_TIME, &t))
        return;
    for (int i = 0; i < across * (sprite.source.h / PIECE); i++) {
        SDL_Point in = {i % across * PIECE, i / across * PIECE};
        int x = in.x + (PIECE - sprite.source.w) / 2;
        int y = in.y + (PIECE - sprite.source.h) / 2;
        float spread =
            1 + (float)(20 + scene_noise(cue->event.at, (unsigned)i) % 30) / 10 * t * (2 - t);
        Sprite piece = sprite;

        piece.source = (SDL_Rect){sprite.source.x + in.x, sprite.source.y + in.y, PIECE, PIECE};
        scene_stand(scene, piece, cue->event.at,
                    (SDL_Point){(int)((float)x * spread),
                                (int)((float)y * spread + 30 * t * t) - sprite.source.h / 2 - 4},
                    scene_veil(2.5F * (1 - t)));
    }
}

static void draw_downfall(const Scene *scene, const Cue *cue, Sprite sprite)
{
    float t;

    if (scene_is_still(scene)) {
        if (cue_during(scene, cue, 0, DEATH_TIME, &t))
            scene_stand(scene, sprite, cue->event.at, (SDL_Point){0, 0}, scene_veil(1 - t));
        return;
    }
    draw_throes(scene, cue, sprite);
    draw_pieces(scene, cue, sprite);
    draw_shock_ring(scene, cue, THROES_TIME, 90, COLOUR_WAX);
    draw_shock_ring(scene, cue, THROES_TIME + 100, 56, COLOUR_ACCENT);
    particles_rays(scene, cue, (Rays){24, 80, THROES_TIME, FADE_TIME, COLOUR_WHITE});
}

void spectacle_defeat(const Scene *scene, const Cue *cue, const Cue *before)
{
    Sprite sprite =
        sprites_find(scene->canvas->sprites, "%s.hurt", CREATURE_NAMES[cue->event.subject]);

    if (cue->grand)
        draw_downfall(scene, cue, sprite);
    else if (!scene_is_still(scene) && before && is_anothers_blow(before) &&
             before->event.id == cue->event.id)
        draw_flung(scene, cue, sprite, before->event.from);
    else
        particles_parting(scene, cue, sprite, 10);
    particles_dust(scene, cue, 0, 8);
}

/* A shaft of cold light, in which the figure itself rises through the floor. */
void spectacle_entrance(const Scene *scene, const Cue *cue)
{
    SDL_Rect panel = scene_box(scene, cue->event.at);
    float t;

    if (!cue_during(scene, cue, 0, ENTRANCE_TIME, &t))
        return;

    float strength = scene_is_still(scene) ? 0.5F * (1 - t) : fminf(1, fminf(8 * t, 3 * (1 - t)));

    for (int spread = 0; spread <= 8; spread += 4)
        shape_box(scene->canvas,
                  (SDL_Rect){panel.x - spread, 0, panel.w + 2 * spread, panel.y + panel.h},
                  faded(scene, COLOUR_GHOST, 0.09F * strength));
    particles_motes(scene, cue, 0, COLOUR_GHOST, 40);
    particles_dust(scene, cue, 0, 10);
    draw_shock_ring(scene, cue, ENTRANCE_TIME / 3, 80, COLOUR_DANGER);
    particles_rays(scene, cue, (Rays){14, 44, ENTRANCE_TIME / 3, FADE_TIME, COLOUR_WARNING});
}

/* The rumble shakes plaster from the ceiling, which shows where it falls through the light. */
static void draw_plaster(const Scene *scene, const Cue *cue)
{
    const Player *player = &scene->game->player;
    int side = (2 * player->light + 1) * SPRITE_PANEL;
    SDL_Rect glow = rect_centred(scene_box(scene, player->at), side, side);

    for (unsigned mote = 0; mote < MOTES && !scene_is_still(scene); mote++) {
        unsigned noise = scene_noise(cue->event.at, mote);
        SDL_Point foot = {glow.x + (int)(noise % 1021) % side,
                          glow.y + (int)(noise / 1021 % 1021) % side};
        float t;

        if (cue_during(scene, cue, (int)mote * SMUDGE_TIME / 2 / MOTES, SMUDGE_TIME / 2, &t) &&
            light_reaches(scene->game, scene_panel_at(scene->origin, scene->scale, foot)))
            shape_box(scene->canvas,
                      (SDL_Rect){foot.x, foot.y - (int)(PLASTER_HEIGHT * (1 - t * t)), 1,
                                 1 + (int)(3 * t)},
                      colour_faded(canvas_colour(scene->canvas, COLOUR_TEXT), 2 * t * (1.4F - t)));
    }
}

/* They come from all round the player, and are drawn into the room, which may be off the screen. */
static void draw_spirits(const Scene *scene, const Cue *cue)
{
    enum { TAIL = 5, SCATTER = 150 };
    Sprite spirit = scene_sprite(scene, "icon.comeback.haunted");
    SDL_Point player = scene_centre(scene, scene->game->player.at);
    SDL_Point room = scene_centre(scene, cue->event.at);
    float t;

    for (unsigned i = 0; i < SPIRITS; i++) {
        unsigned noise = scene_noise(cue->event.at, i);
        SDL_Point from = {player.x + (int)(noise % SCATTER) - SCATTER / 2,
                          player.y + (int)(noise / SCATTER % SCATTER) - SCATTER / 2};

        if (!cue_during(scene, cue, (int)i * SMUDGE_TIME / 3 / SPIRITS, SMUDGE_TIME * 2 / 3, &t))
            continue;
        for (int back = TAIL; back >= 0; back--) {
            float gone = fmaxf(0, t - 0.03F * (float)back);
            float sway = 6 * sinf(9 * gone + (float)i);
            int x = from.x + (int)((float)(room.x - from.x) * gone * gone + sway);
            int y = from.y + (int)((float)(room.y - from.y) * gone * gone - sway);

            sprites_draw_tinted(
                scene->canvas->sprites, spirit, x, y, 1,
                scene_veil(fminf(1, 5 * t * (1 - t)) * (back ? 0.25F / (float)back : 0.8F)));
        }
    }
}

void spectacle_rearranging(const Scene *scene, const Cue *cue)
{
    float t;

    draw_plaster(scene, cue);
    if (cue->event.subject != COMEBACK_HAUNTED || !cue_during(scene, cue, 0, SMUDGE_TIME, &t))
        return;
    if (scene_is_still(scene))
        scene_stand(scene, scene_sprite(scene, "icon.comeback.haunted"), cue->event.at,
                    (SDL_Point){0, 0}, scene_veil(2 * (1 - t)));
    else
        draw_spirits(scene, cue);
    draw_shock_ring(scene, cue, SMUDGE_TIME * 2 / 3, 70, COLOUR_GHOST);
}
