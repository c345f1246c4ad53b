/* The room map over the live game. A floor is built unheard, so the view makes the same map again,
 * and listens. */
#pragma once

#include "ui/overlay/diagram/diagram.h"
#include "ui/overlay/diagram/live.h"

Diagram *map_view_open(Live *live);
