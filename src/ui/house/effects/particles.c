#include "ui/house/effects/particles.h"

#include <math.h>

#include "ui/gfx/shapes.h"

enum {
    SHARDS = 9,
    MOTES = 9,
    DUST_TIME = 360,
    SHARD_TIME = 520,
    SPREAD_TIME = 240,
    MOTE_TIME = 600
};

bool cue_during(const Scene *scene, const Cue *cue, int delay, int duration, float *progress)
{
    if (duration <= 0)
        return false;
    *progress = cue_progress(cue, scene->canvas->now, duration) - (float)delay / (float)duration;
    return *progress >= 0 && *progress < 1;
}

void particles_flight(const Scene *scene, const Cue *cue, Sprite sprite)
{
    enum { TRAIL = 3 };
    Panel from = cue->event.from;
    Panel to = cue->event.at;
    float t;

    if (scene_is_still(scene) || !cue_during(scene, cue, 0, cue->travel, &t))
        return;
    for (int behind = TRAIL; behind >= 0; behind--) {
        float left = SPRITE_PANEL * fminf(1, 1 - t + 0.09F * (float)behind);

        scene_stand(
            scene, sprite_frame(sprite, (unsigned)behind), to,
            (SDL_Point){(int)((float)(from.x - to.x) * left), (int)((float)(from.y - to.y) * left)},
            scene_veil(behind ? 0.4F / (float)behind : 1));
    }
}

void particles_dust(const Scene *scene, const Cue *cue, int delay, int reach)
{
    Sprite dust = scene_sprite(scene, "dust");
    float t;

    if (!cue_during(scene, cue, delay, DUST_TIME, &t))
        return;

    float spread = (float)reach * (scene_is_still(scene) ? 1 : 1 - (1 - t) * (1 - t) * (1 - t));

    for (int i = 0; i < 9; i++) {
        Panel way = {i % 3 - 1, i / 3 - 1};
        Panel there = {cue->event.at.x + way.x, cue->event.at.y + way.y};

        if ((way.x || way.y) && (reach == SPRITE_PANEL || way.y == 0) &&
            !terrain_stops_light(floor_terrain(&scene->game->floor, there)))
            scene_stand(scene, sprite_frame(dust, (unsigned)(t * (float)dust.frames)),
                        cue->event.at,
                        (SDL_Point){(int)((float)way.x * spread), (int)((float)way.y * spread)},
                        scene_veil(0.9F - 0.6F * t));
    }
}

void particles_shards(const Scene *scene, const Cue *cue, int delay, const char *name,
                      SDL_Color tint)
{
    Sprite shard = scene_sprite(scene, name);
    float t;

    if (!cue_during(scene, cue, delay, SHARD_TIME, &t))
        return;

    float flown = scene_is_still(scene) ? 0.5F : t;

    for (unsigned i = 0; i < SHARDS; i++) {
        unsigned noise = scene_noise(cue->event.at, i + (unsigned)cue->start);
        float angle = ((float)i + (float)(noise % 8) / 10) * 2 * acosf(-1) / SHARDS;
        float out = (float)(12 + noise / 8 % 12) * flown * (2 - flown);
        float rise = 36 * flown * (1 - flown);

        scene_stand(scene, sprite_frame(shard, i), cue->event.at,
                    (SDL_Point){(int)(cosf(angle) * out), (int)(sinf(angle) * out - rise) - 5},
                    colour_faded(tint, 3 * (1 - t)));
    }
}

void particles_parting(const Scene *scene, const Cue *cue, Sprite sprite, int rise)
{
    float t;

    if (cue_during(scene, cue, 0, FADE_TIME, &t))
        scene_stand(scene, sprite_frame(sprite, 0), cue->event.at,
                    (SDL_Point){0, scene_is_still(scene) ? 0 : (int)((float)-rise * t)},
                    scene_veil(1 - t));
}

void particles_flicker(const Scene *scene, const Cue *cue, const char *name)
{
    float t;

    if (cue_during(scene, cue, 0, FADE_TIME, &t))
        scene_stand(scene, sprite_frame(scene_sprite(scene, name), scene_beat(scene, 70, 0)),
                    cue->event.at, (SDL_Point){0, 0}, scene_veil(2 * (1 - t)));
}

void particles_spread(const Scene *scene, const Cue *cue, const char *name, int reach)
{
    enum { RING_TIME = 50 };
    Sprite sprite = scene_sprite(scene, name);
    Box box = box_around(cue->event.at, int_min(reach, MAX_RANGE));
    float t;

    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            Panel panel = {x, y};

            if (!terrain_stops_light(floor_terrain(&scene->game->floor, panel)) &&
                floor_same_area(&scene->game->floor, panel, cue->event.at) &&
                cue_during(scene, cue, RING_TIME * panel_span(panel, cue->event.at), SPREAD_TIME,
                           &t))
                scene_stand(scene,
                            sprite_frame(sprite, scene_is_still(scene)
                                                     ? 1
                                                     : (unsigned)(t * (float)sprite.frames)),
                            panel, (SDL_Point){0, 0}, scene_veil(2 * (1 - t)));
        }
    }
}

void particles_ripple(const Scene *scene, const Cue *cue, Colour colour, int radius)
{
    float t;

    if (cue_during(scene, cue, 0, FADE_TIME, &t))
        shape_ring(scene->canvas, scene_centre(scene, cue->event.at),
                   4 + (int)((float)radius * (scene_is_still(scene) ? 0.5F : t * (2 - t))), 1,
                   colour_faded(canvas_colour(scene->canvas, colour), 1 - t));
}

void particles_rays(const Scene *scene, const Cue *cue, Rays rays)
{
    SDL_Point centre = scene_centre(scene, cue->event.at);
    float t;

    if (scene_is_still(scene) || !cue_during(scene, cue, rays.delay, rays.duration, &t))
        return;
    for (int i = 0; i < rays.count; i++) {
        unsigned noise = scene_noise(cue->event.at, (unsigned)(i + rays.delay));
        float angle = ((float)i + (float)(noise % 6) / 10) * 2 * acosf(-1) / (float)rays.count;
        float reach = (float)rays.reach * (0.7F + (float)(noise / 6 % 4) / 10);
        float head = 4 + reach * t * (2 - t);
        float tail = 4 + reach * t * t;

        shape_line(
            scene->canvas,
            (SDL_Point){centre.x + (int)(cosf(angle) * tail), centre.y + (int)(sinf(angle) * tail)},
            (SDL_Point){centre.x + (int)(cosf(angle) * head), centre.y + (int)(sinf(angle) * head)},
            1, colour_faded(canvas_colour(scene->canvas, rays.colour), 2 * (1 - t)));
    }
}

void particles_motes(const Scene *scene, const Cue *cue, int delay, Colour colour, int rise)
{
    SDL_Point centre = scene_centre(scene, cue->event.at);
    float t;

    for (unsigned i = 0; i < MOTES && !scene_is_still(scene); i++) {
        unsigned noise = scene_noise(cue->event.at, i);

        if (cue_during(scene, cue, delay + (int)(noise % 90), MOTE_TIME - 90, &t))
            shape_box(scene->canvas,
                      (SDL_Rect){centre.x - 10 + (int)(noise / 90 % 20) +
                                     (int)(2 * sinf(9 * t + (float)i)),
                                 centre.y + int_min(rise, 0) - (int)((float)rise * t) - 3 +
                                     (int)(noise / 1800 % 9),
                                 2, 1},
                      colour_faded(canvas_colour(scene->canvas, colour), 2 * (1 - t)));
    }
}
