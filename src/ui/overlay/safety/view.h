/* The safety path over the live game. The game lays its course unheard, so the view lays the same
 * flight again, and listens. Between flights it shows the one to come. */
#pragma once

#include "ui/overlay/diagram/diagram.h"
#include "ui/overlay/diagram/live.h"

Diagram *safety_view_open(Live *live);
