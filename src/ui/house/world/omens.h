/* What a creature's own rule is about to do, where its marks do not say it all: the fuse that
 * creeps along the floor, the chair about to be hurled or built, the place where a leap lands. */
#pragma once

#include "ui/house/world/scene.h"

/* The scene is the framebuffer's. */
void omens_draw(const Scene *scene);

/* Whether the creature's `mark` is now the place that its blow comes from. */
bool omens_use_mark(const Creature *creature);

/* Whether it has a fuse alight on its `mark`, where the player can see it. */
bool omens_show_fuse(const Game *game, const Creature *creature);
