/* What obstacles look like: the house's own things, thrown into the sky. Each is painted inside its
 * exact shape and fills it, so what is seen is what can be hit. */
#pragma once

#include "techniques/course.h"
#include "ui/flight/sky.h"

/* For a stage that is mostly of this kind. */
const char *obstacle_art_title(ObstacleKind kind);

/* All that the sky shows, `lag` of a tick before `tick`. */
void obstacle_art_draw(const Canvas *canvas, const Sky *sky, const Course *course, int tick,
                       float lag);
