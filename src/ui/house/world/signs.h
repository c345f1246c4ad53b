/* The signs at the doors of the player's room. Beyond each door is what that room is for, or has
 * come back as, and any key in it. Beside one that is near is what this room would come back as,
 * with the chairs that stand and the chairs that it takes. They are drawn unlit, as the doors are
 * known. */
#pragma once

#include "ui/house/scene/scene.h"

/* The scene is the framebuffer's. */
void signs_draw(const Scene *scene);
