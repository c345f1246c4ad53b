#include "ui/house/world.h"

#include "ui/house/effects/effects.h"
#include "ui/house/effects/floating_numbers.h"
#include "ui/house/effects/landings.h"
#include "ui/house/scene/candlelight.h"
#include "ui/house/world/badges.h"
#include "ui/house/world/figures.h"
#include "ui/house/world/ground.h"
#include "ui/house/world/marks.h"
#include "ui/house/world/previews.h"
#include "ui/house/world/signs.h"
#include "ui/house/world/steps.h"

void world_free(World *world)
{
    framebuffer_free(&world->framebuffer);
}

void world_clear(World *world)
{
    staging_clear(&world->staging);
    cues_clear(&world->cues);
    sight_clear(&world->sight);
    world->outlook.stamp = 0;
}

void world_note(World *world, const Game *game, Uint64 now)
{
    staging_note(&world->staging, game, now);
    cues_note(&world->cues, &world->staging);
    sight_note(&world->sight, game, now);
    world->outlook.stamp = 0;
}

void world_hurry(World *world, Uint64 now)
{
    world->staging.hurried = true;
    cues_hurry(&world->cues, now);
}

const Outlook *world_outlook(World *world, const Game *shown)
{
    if (shown == &world->staging.shown || shown->phase != PHASE_HOUSE)
        return NULL;
    outlook_update(&world->outlook, shown);
    return &world->outlook;
}

static void paint(World *world, const Scene *scene, const Underlay *underlay)
{
    Shading shading = shading_take(&world->sight, scene);
    Decor decor = decor_take(scene, &shading);
    const Outlook *outlook = world_outlook(world, scene->game);

    ground_draw(scene, &decor, &world->cues);
    landings_draw_settling(scene, &world->cues);
    candlelight_fall(scene, &shading, &world->cues, world->framebuffer.surface);
    decor_shine(&decor, scene);
    decor_free(&decor);
    shading_free(&shading);
    if (underlay)
        underlay->paint(underlay->context, scene);
    signs_draw(scene);
    marks_draw_below(scene, world->focus);
    if (outlook) {
        previews_draw(scene, outlook, world->focus);
        steps_draw_footing(scene, outlook);
        steps_draw_trail(scene, &world->trail);
    }
    figures_draw(scene, &world->cues, &world->staging, &world->ghost);
    effects_draw(scene, &world->cues);
    badges_draw(scene, &world->cues, outlook, world->focus);
    floating_numbers_draw(scene, &world->cues);
    marks_draw_above(scene, world->focus);
    if (outlook)
        steps_draw_signs(scene, outlook, world->focus);
}

void world_draw(World *world, const Scene *screen, SDL_Rect box, const Underlay *underlay)
{
    Scene painted;

    if (!framebuffer_begin(&world->framebuffer, screen, box, &painted))
        return;
    paint(world, &painted, underlay);
    framebuffer_show(&world->framebuffer, screen->canvas);
}
