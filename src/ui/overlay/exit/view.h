/* The exit check of the live game's latest turn: that of the chair which was judged in it, or else
 * that of the next chair, as if it came now. */
#pragma once

#include "ui/overlay/diagram/diagram.h"
#include "ui/overlay/diagram/live.h"

Diagram *exit_view_open(Live *live);
