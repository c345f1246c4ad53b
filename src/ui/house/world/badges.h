/* The small print on the figures: health, stun, guard, counts, prices and the player's countdown.
 */
#pragma once

#include "ui/house/scene/cues.h"
#include "ui/house/scene/scene.h"

/* The scene is the framebuffer's. */
void badges_draw(const Scene *scene, const Cues *cues);
