/* Chairs coming down. Each kind falls, settles and marks the floor in its own way. The scene is the
 * framebuffer's. */
#pragma once

#include "ui/house/scene/cues.h"
#include "ui/house/scene/scene.h"

void landing_draw(const Scene *scene, const Cue *cue);

/* Each that has landed, until the ground takes it over. Call it before the light falls. */
void landings_draw_settling(const Scene *scene, const Cues *cues);

/* One that a boss or a relic puts down, and that hits nobody. */
void landing_draw_set(const Scene *scene, const Cue *cue);

/* The ghost falls as a chair would, shivers, and breaks. */
void landing_draw_refusal(const Scene *scene, const Cue *cue);
