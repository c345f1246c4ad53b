#include "ui/house/scene/scene.h"

#include "base/random.h"

static int divide_down(int value, int divisor)
{
    return value / divisor - (value % divisor < 0);
}

Panel scene_panel_at(SDL_Point origin, int scale, SDL_Point pixel)
{
    return (Panel){divide_down(pixel.x - origin.x, SPRITE_PANEL * scale),
                   divide_down(pixel.y - origin.y, SPRITE_PANEL * scale)};
}

Scene scene_in(const Canvas *canvas, const Game *game, SDL_Rect box, SDL_Point origin, int scale)
{
    Panel first = scene_panel_at(origin, scale, (SDL_Point){box.x, box.y});
    Panel last = scene_panel_at(origin, scale, (SDL_Point){box.x + box.w, box.y + box.h});
    Box visible = {first.x, first.y, last.x - first.x + 1, last.y - first.y + 2};
    Box floor = game->floor.bounds;
    Box fringed = {floor.x - 1, floor.y - 1, floor.width + 2,
                   floor.height + 2}; /* to fade out in */

    return (Scene){canvas, game, origin, scale, box_overlap(visible, fringed)};
}

unsigned scene_beat(const Scene *scene, int period, unsigned phase)
{
    if (scene_is_still(scene))
        return 0;
    return (unsigned)((scene->canvas->now + phase * 137ULL) / (unsigned)period);
}

void scene_stand(const Scene *scene, Sprite sprite, Panel panel, SDL_Point shift, SDL_Color tint)
{
    SDL_Rect box = scene_box(scene, panel);
    int x = box.x + (shift.x + (SPRITE_PANEL - sprite.source.w) / 2) * scene->scale;
    int y = box.y + (shift.y + SPRITE_PANEL - sprite.source.h) * scene->scale;

    sprites_draw_tinted(scene->canvas->sprites, sprite, x, y, scene->scale, tint);
}

void scene_put(const Scene *scene, Sprite sprite, Panel panel)
{
    scene_stand(scene, sprite, panel, (SDL_Point){0, 0}, scene_veil(1));
}

SDL_Color scene_veil(float opacity)
{
    return colour_faded((SDL_Color){255, 255, 255, SDL_ALPHA_OPAQUE}, opacity);
}

unsigned scene_noise(Panel panel, unsigned salt)
{
    Random random = {(uint64_t)salt << 32 | (uint32_t)(uint16_t)panel.x << 16 | (uint16_t)panel.y};

    return (unsigned)random_bits(&random);
}
