/* The world and its marks, layer by layer.
 *
 * A panel has a budget: one figure, the marks beneath it, and one badge in its corner. Only the
 * outline of a mark and the sign of a step come over a figure, and they keep to its edge. */
#pragma once

#include "ui/house/foresight/outlook.h"
#include "ui/house/foresight/walk.h"
#include "ui/house/scene/cues.h"
#include "ui/house/scene/framebuffer.h"
#include "ui/house/scene/sight.h"
#include "ui/house/world/ghost.h"

/* All zeros is an empty world. */
typedef struct {
    Staging staging;
    Cues cues;
    Sight sight;
    Outlook outlook;
    Framebuffer framebuffer;

    /* Set by the owner. */
    Ghost ghost;
    Focus focus;
    Trail trail;
} World;

/* Paints on the lit floor, under every sign, mark and figure. The scene is the framebuffer's. */
typedef struct {
    void (*paint)(void *context, const Scene *scene);
    void *context;
} Underlay;

void world_free(World *world);
void world_clear(World *world);
void world_note(World *world, const Game *game, Uint64 now);

/* Ends the playing out of the last action. */
void world_hurry(World *world, Uint64 now);

/* The scene's game is that which staging_show() gave. The underlay may be NULL. */
void world_draw(World *world, const Scene *screen, SDL_Rect box, const Underlay *underlay);

/* What the next turn holds; or NULL while the last is still being played out, and once the game is
 * over. */
const Outlook *world_outlook(World *world, const Game *shown);
