/* Where the player may go: a sign for each step, a frame that says whether it is safe to stay, and
 * the trail of a walk. The scene is the framebuffer's. */
#pragma once

#include "ui/house/foresight/outlook.h"
#include "ui/house/foresight/walk.h"
#include "ui/house/scene/scene.h"

/* Under the figures. */
void steps_draw_trail(const Scene *scene, const Trail *trail);
void steps_draw_footing(const Scene *scene, const Outlook *outlook);

/* Over everything: an arrow for a step that is safe, and a cross for one that is not. Where a panel
 * has a figure, its sign is small and keeps to the edge; and a creature is warning enough with no
 * cross. */
void steps_draw_signs(const Scene *scene, const Outlook *outlook, Focus focus);
