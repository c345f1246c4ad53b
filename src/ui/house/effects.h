/* What has just happened, acted out: falling chairs, dust, shards, sparks and blows. With reduced
 * motion nothing flies or flashes, and each effect fades where it stands. */
#pragma once

#include "ui/house/cues.h"
#include "ui/house/scene.h"

/* The scene is the easel's. */
void effects_draw(const Scene *scene, const Cues *cues);

/* The gains and losses that float up from where they happened. The scene is the screen's. */
void effects_draw_words(const Scene *scene, const Cues *cues);
