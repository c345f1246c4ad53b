/* The small print on the figures. Each has one badge, in a corner of its own panel, for whatever
 * matters most: what a step would do to it, its stun, its count, its guard, or that it strikes.
 * Health runs along the foot of the panel. */
#pragma once

#include "ui/house/foresight/outlook.h"
#include "ui/house/scene/cues.h"
#include "ui/house/scene/scene.h"

/* The scene is the framebuffer's, and the outlook may be NULL. */
void badges_draw(const Scene *scene, const Cues *cues, const Outlook *outlook, Focus focus);
