/* The picture of a page: the whole floor with the dark lifted, its two grids and its statuses. */
#pragma once

#include "ui/overlay/legend.h"
#include "ui/overlay/regeneration/chronicle.h"
#include "ui/overlay/viewport.h"

extern const Legend PLAN_LEGEND[];

/* The areas that the page's turn generated are drawn as far as the page has got. All else is drawn
 * from `backdrop`: the page's own moment, or a later one if play has gone on meanwhile. */
void plan_draw(Page page, const Moment *backdrop, const Viewport *viewport, const Canvas *canvas);
