/* Regeneration over the live game. */
#pragma once

#include "ui/overlay/diagram/diagram.h"
#include "ui/overlay/diagram/live.h"

Diagram *regeneration_view_open(Live *live);
