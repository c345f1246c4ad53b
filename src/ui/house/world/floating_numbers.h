/* The gains and losses that float up from where they happened. */
#pragma once

#include "ui/house/scene/cues.h"
#include "ui/house/scene/scene.h"

/* The scene is the framebuffer's. */
void floating_numbers_draw(const Scene *scene, const Cues *cues);
