/* The small motions from which effects are made. Each draws one cue on the framebuffer's scene, at
 * the cue's own panel. A `delay` is in milliseconds from its start. */
#pragma once

#include "ui/house/scene/cues.h"
#include "ui/house/scene/scene.h"

/* Whether the cue is within the `duration` that begins `delay` after its start, and how far. */
bool cue_during(const Scene *scene, const Cue *cue, int delay, int duration, float *progress);

/* A sprite on its way from where the event began to where it ended. */
void particles_flight(const Scene *scene, const Cue *cue, Sprite sprite);

/* Puffs that spread `reach` pixels; a panel's worth shows whom a falling chair hits. */
void particles_dust(const Scene *scene, const Cue *cue, int delay, int reach);

/* Pieces thrown up and out, which fall back. */
void particles_shards(const Scene *scene, const Cue *cue, int delay, const char *name,
                      SDL_Color tint);

/* A sprite that is no longer in the state rises and fades. */
void particles_parting(const Scene *scene, const Cue *cue, Sprite sprite, int rise);

/* An animation that flares on the panel, and fades. */
void particles_flicker(const Scene *scene, const Cue *cue, const char *name);

/* An animation on each panel within reach, from the middle outwards. */
void particles_spread(const Scene *scene, const Cue *cue, const char *name, int reach);

void particles_ripple(const Scene *scene, const Cue *cue, Colour colour, int radius);

/* Streaks that fly out from the panel's middle, to `reach` pixels. */
typedef struct {
    int count, reach, delay, duration;
    Colour colour;
} Rays;

void particles_rays(const Scene *scene, const Cue *cue, Rays rays);

/* Specks that drift up from the panel, or with a negative `rise` down on to it. */
void particles_motes(const Scene *scene, const Cue *cue, int delay, Colour colour, int rise);
