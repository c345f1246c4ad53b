#include "ui/house/world/world.h"

#include "ui/house/world/badges.h"
#include "ui/house/world/candlelight.h"
#include "ui/house/world/effects.h"
#include "ui/house/world/figures.h"
#include "ui/house/world/floating_numbers.h"
#include "ui/house/world/ground.h"
#include "ui/house/world/marks.h"
#include "ui/house/world/signs.h"

void world_free(World *world)
{
    framebuffer_free(&world->framebuffer);
}

void world_clear(World *world)
{
    cues_clear(&world->cues);
    sight_clear(&world->sight);
    world->previews.fresh = false;
}

void world_note(World *world, const Game *game, Uint64 now)
{
    cues_note(&world->cues, game, now);
    sight_note(&world->sight, game, now);
    world->previews.fresh = false;
}

/* Whether so many panels fit in a length of the screen. */
static bool fits(int panels, int scale, int length)
{
    return panels * SPRITE_PANEL * scale <= length;
}

/* Along one axis, in pixels of art: the point of the floor that belongs in the middle. */
static int focus(bool whole, int panels, int player, int lag)
{
    return whole ? panels * SPRITE_PANEL / 2 : player * SPRITE_PANEL + SPRITE_PANEL / 2 + lag;
}

/* The HUD lies along the top, so from the lower half of a room the camera looks up into it.
 * The lean comes and goes with the height, so that crossing a door is no jump. */
static int lean_upwards(const Game *game, int y)
{
    enum { MOST_LEAN = 2 * SPRITE_PANEL };
    int height = game->floor.area_height * SPRITE_PANEL;
    int down = y % height;

    return int_clamp(int_min((down - height / 2) * 2 / 3, height - down), 0, MOST_LEAN);
}

Scene world_camera(const World *world, const Canvas *canvas, const Game *game, SDL_Rect box)
{
    enum { SPARE_PANELS = 4 }; /* for the HUD */
    Box floor = game->floor.bounds;
    bool closer = game->setup.mode == MODE_LEVEL &&
                  fits(floor.width, canvas->world_scale + 1, box.w) &&
                  fits(floor.height + SPARE_PANELS, canvas->world_scale + 1, box.h);
    int scale = canvas->world_scale + closer;
    SDL_Point lag = cues_camera_lag(&world->cues, canvas);
    SDL_Point shake = cues_shake(&world->cues, canvas);
    int x = focus(closer || fits(floor.width + SPARE_PANELS, scale, box.w), floor.width,
                  game->player.at.x, lag.x);
    bool whole_height = fits(floor.height + SPARE_PANELS, scale, box.h);
    int y = focus(whole_height, floor.height, game->player.at.y, lag.y);

    if (!whole_height)
        y -= lean_upwards(game, y);

    SDL_Point origin = {box.x + (box.w / scale / 2 - x - shake.x) * scale,
                        box.y + (box.h / scale / 2 - y - shake.y) * scale};

    return scene_in(canvas, game, box, origin, scale);
}

static void paint(World *world, const Scene *scene, const Creature *chosen)
{
    Shading shading = shading_take(&world->sight, scene);

    ground_draw(scene, &shading, &world->cues);
    candlelight_fall(scene, &shading, &world->cues, world->framebuffer.surface);
    shading_free(&shading);
    signs_draw(scene);
    marks_draw_below(scene);
    figures_draw(scene, &world->cues);
    effects_draw(scene, &world->cues);
    floating_numbers_draw(scene, &world->cues);
    previews_update(&world->previews, scene->game);
    previews_draw(&world->previews, scene);
    marks_draw_above(scene, chosen);
    badges_draw(scene, &world->cues);
}

void world_draw(World *world, const Scene *screen, SDL_Rect box, const Creature *chosen)
{
    Scene painted;

    if (!framebuffer_begin(&world->framebuffer, screen, box, &painted))
        return;
    paint(world, &painted, chosen);
    framebuffer_show(&world->framebuffer, screen->canvas);
}
