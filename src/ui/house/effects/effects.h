/* What has just happened, acted out: falling chairs, dust, shards, sparks and blows. With reduced
 * motion nothing flies or flashes, and each effect fades where it stands. */
#pragma once

#include "ui/house/scene/cues.h"
#include "ui/house/scene/scene.h"

/* The scene is the framebuffer's. */
void effects_draw(const Scene *scene, const Cues *cues);
