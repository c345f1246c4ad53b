/* The small print on the figures: health, stun, guard, counts and the player's countdown. */
#pragma once

#include "ui/house/cues.h"
#include "ui/house/scene.h"

/* The scene is the easel's. */
void badges_draw(const Scene *scene, const Cues *cues);
