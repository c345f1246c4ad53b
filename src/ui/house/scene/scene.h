/* A game seen through a camera: what every layer of the world is drawn with. */
#pragma once

#include "game/model/floor.h"
#include "ui/gfx/canvas.h"

typedef struct {
    const Canvas *canvas;
    const Game *game;
    SDL_Point origin; /* the pixel at the corner of panel 0,0 */
    int scale;        /* pixels to one pixel of art */
    Box visible;      /* every panel that could show, even by a tall figure's head */
} Scene;

static inline SDL_Rect scene_box(const Scene *scene, Panel panel)
{
    int side = SPRITE_PANEL * scene->scale;

    return (SDL_Rect){scene->origin.x + panel.x * side, scene->origin.y + panel.y * side, side,
                      side};
}

static inline SDL_Point scene_centre(const Scene *scene, Panel panel)
{
    SDL_Rect box = scene_box(scene, panel);

    return (SDL_Point){box.x + box.w / 2, box.y + box.h / 2};
}

static inline bool scene_is_still(const Scene *scene)
{
    return scene->canvas->settings->reduced_motion;
}

static inline Sprite scene_sprite(const Scene *scene, const char *name)
{
    return sprites_find(scene->canvas->sprites, "%s", name);
}

/* The scene that fills a box of the canvas. */
Scene scene_in(const Canvas *canvas, const Game *game, SDL_Rect box, SDL_Point origin, int scale);

Panel scene_panel_at(SDL_Point origin, int scale, SDL_Point pixel);

/* The frame of an idle animation that changes every `period` milliseconds. Things with different
 * `phase` keep different time. */
unsigned scene_beat(const Scene *scene, int period, unsigned phase);

/* Stands a sprite on a panel, `shift` pixels of art from its place. */
void scene_stand(const Scene *scene, Sprite sprite, Panel panel, SDL_Point shift, SDL_Color tint);

/* The same with no shift and no tint. */
void scene_put(const Scene *scene, Sprite sprite, Panel panel);

/* White of this opacity: the tint that only fades a sprite. */
SDL_Color scene_veil(float opacity);

/* Bits that look random and are the same on every frame. */
unsigned scene_noise(Panel panel, unsigned salt);
