/* The gains and losses that float up from where they happened. */
#pragma once

#include "ui/house/world/cues.h"
#include "ui/house/world/scene.h"

/* The scene is the framebuffer's. */
void floating_numbers_draw(const Scene *scene, const Cues *cues);
