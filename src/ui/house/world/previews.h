/* What each action would do with a chair: where it would fall or be refused, how far it would
 * burst, and whom it would hit. All of it lies on the floor, under the figures. */
#pragma once

#include "ui/house/foresight/outlook.h"
#include "ui/house/scene/scene.h"

/* The scene is the framebuffer's. An action that hits something, and costs nothing, is drawn in
 * gold, with a ring under each creature that it hits. */
void previews_draw(const Scene *scene, const Outlook *outlook, Focus focus);
