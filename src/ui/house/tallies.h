/* The gains and losses that float up from where they happened. */
#pragma once

#include "ui/house/cues.h"
#include "ui/house/scene.h"

/* The scene is the easel's. */
void tallies_draw(const Scene *scene, const Cues *cues);
