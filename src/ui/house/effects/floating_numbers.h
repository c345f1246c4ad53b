/* The gains and losses of a moment ago. Each keeps to the panel of whoever had it, and moves with
 * them. */
#pragma once

#include "ui/house/scene/cues.h"
#include "ui/house/scene/scene.h"

/* The scene is the framebuffer's. */
void floating_numbers_draw(const Scene *scene, const Cues *cues);
