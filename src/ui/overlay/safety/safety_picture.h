/* The safety path's stage. What will happen at a later tick is drawn where that tick lies along the
 * scrolling sky, so the path is a line ahead of the rocket and each check sits on it. */
#pragma once

#include "ui/overlay/safety/safety_scene.h"

extern const Legend SAFETY_LEGEND[];

void safety_picture_draw(Exhibit *exhibit, const Canvas *canvas);
