/* What the live layer paints on the floor of the house: the check's grid, the refusals and each
 * area's status. It is thin and never red, and the grid keeps off creatures and their marks. */
#pragma once

#include "ui/house/scene/scene.h"
#include "ui/overlay/diagram/legend.h"
#include "ui/overlay/live/survey.h"

/* Of the check and the refusals. The statuses are in the plan's legend. */
extern const Legend FLOOR_LEGEND[];

/* The scene is the framebuffer's. */
void floor_art_paint(const Survey *survey, const Scene *scene);
