/* The world and its marks, layer by layer. */
#pragma once

#include "ui/house/scene/cues.h"
#include "ui/house/scene/framebuffer.h"
#include "ui/house/scene/sight.h"
#include "ui/house/world/ghost.h"
#include "ui/house/world/previews.h"

/* All zeros is an empty world. */
typedef struct {
    Cues cues;
    Sight sight;
    Previews previews;
    Framebuffer framebuffer;
    Ghost ghost;
} World;

/* Paints on the lit floor, under every sign, mark and figure. The scene is the framebuffer's. */
typedef struct {
    void (*paint)(void *context, const Scene *scene);
    void *context;
} Underlay;

void world_free(World *world);
void world_clear(World *world);
void world_note(World *world, const Game *game, Uint64 now);

/* The marks of the `chosen` creature stand out from the rest. It may be NULL, and so may the
 * underlay. */
void world_draw(World *world, const Scene *screen, SDL_Rect box, const Creature *chosen,
                const Underlay *underlay);
