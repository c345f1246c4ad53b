/* What each step would do with a chair: where the countdown's would fall or be refused, and which
 * creatures that, or a kick, would hit. */
#pragma once

#include "game/preview.h"
#include "ui/house/scene/scene.h"

/* All zeros is ready for use. */
typedef struct {
    bool fresh; /* clear it when the game changes */
    int turn;
    Panel player;
    StepPreview steps[DIRECTION_COUNT];
    Game copy;
} Previews;

/* Works them out, unless they are those of this state already. */
void previews_update(Previews *previews, const Game *game);

/* The scene is the framebuffer's. A step that hits something, and costs no heart, is drawn in gold,
 * with a ring round each creature that it hits. */
void previews_draw(const Previews *previews, const Scene *scene);
