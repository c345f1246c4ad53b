/* The world and its marks, layer by layer. */
#pragma once

#include "ui/house/world/cues.h"
#include "ui/house/world/framebuffer.h"
#include "ui/house/world/previews.h"
#include "ui/house/world/sight.h"

/* All zeros is an empty world. */
typedef struct {
    Cues cues;
    Sight sight;
    Previews previews;
    Framebuffer framebuffer;
} World;

void world_free(World *world);
void world_clear(World *world);
void world_note(World *world, const Game *game, Uint64 now);

/* The scene of a camera that follows the player, or holds a level that fits in the box, a little
 * closer if there is room. */
Scene world_camera(const World *world, const Canvas *canvas, const Game *game, SDL_Rect box);

/* The marks of the `chosen` creature stand out from the rest. It may be NULL. */
void world_draw(World *world, const Scene *screen, SDL_Rect box, const Creature *chosen);
