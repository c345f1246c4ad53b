/* What will happen next turn: the panels that creatures aim at, and the Lodger's reach. Each has a
 * pattern of its own as well as a colour. An intent adds the fuse that creeps along the floor, the
 * chair about to be hurled or built, or the place where a leap lands.
 *
 * Marks are drawn unlit and twice: whole below the figures, and in outline above everything.
 * Looking at a mark or at a creature picks out the one with the other.
 * The scene is the framebuffer's. */
#pragma once

#include "ui/house/foresight/outlook.h"
#include "ui/house/scene/scene.h"

void marks_draw_below(const Scene *scene, Focus focus);
void marks_draw_above(const Scene *scene, Focus focus);

/* Whether it has a fuse alight on its `origin`, where the player can see it. */
bool marks_show_fuse(const Game *game, const Creature *creature);

/* Four corners of a box, each with arms of this length. */
void marks_draw_brackets(const Canvas *canvas, SDL_Rect box, int arm, int thickness,
                         SDL_Color colour);
