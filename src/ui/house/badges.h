/* The small print on the figures: health, stun, guard, counts and the player's countdown. The
 * scene is the screen's, since badges are finer than the art. */
#pragma once

#include "ui/house/cues.h"
#include "ui/house/scene.h"

void badges_draw(const Scene *scene, const Cues *cues);
