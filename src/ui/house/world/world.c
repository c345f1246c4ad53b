#include "ui/house/world/world.h"

#include "ui/house/scene/candlelight.h"
#include "ui/house/world/badges.h"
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

static void paint(World *world, const Scene *scene, const Creature *chosen,
                  const Underlay *underlay)
{
    Shading shading = shading_take(&world->sight, scene);
    Decor decor = decor_take(scene, &shading);

    ground_draw(scene, &decor, &world->cues);
    candlelight_fall(scene, &shading, &world->cues, world->framebuffer.surface);
    decor_shine(&decor, scene);
    decor_free(&decor);
    shading_free(&shading);
    if (underlay)
        underlay->paint(underlay->context, scene);
    signs_draw(scene);
    marks_draw_below(scene);
    figures_draw(scene, &world->cues, &world->ghost);
    effects_draw(scene, &world->cues);
    floating_numbers_draw(scene, &world->cues);
    previews_update(&world->previews, scene->game);
    previews_draw(&world->previews, scene);
    marks_draw_above(scene, chosen);
    badges_draw(scene, &world->cues);
}

void world_draw(World *world, const Scene *screen, SDL_Rect box, const Creature *chosen,
                const Underlay *underlay)
{
    Scene painted;

    if (!framebuffer_begin(&world->framebuffer, screen, box, &painted))
        return;
    paint(world, &painted, chosen, underlay);
    framebuffer_show(&world->framebuffer, screen->canvas);
}
