/* What will happen next turn: the panels that creatures aim at, and the Lodger's reach. Each has a
 * pattern of its own as well as a colour.
 *
 * Marks are drawn unlit and twice, below the figures and above everything, so nothing hides one.
 * The scene is the framebuffer's. */
#pragma once

#include "ui/house/world/scene.h"

void marks_draw_below(const Scene *scene);

/* The marks of the `chosen` creature stand out from the rest. It may be NULL. */
void marks_draw_above(const Scene *scene, const Creature *chosen);

/* The first creature that is seen to aim at a panel, or NULL. */
const Creature *marks_striker(const Game *game, Panel panel);

/* Four corners of a box, each with arms of this length. */
void marks_draw_brackets(const Canvas *canvas, SDL_Rect box, int arm, int thickness,
                         SDL_Color colour);
