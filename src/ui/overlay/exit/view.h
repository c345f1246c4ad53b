/* The exit check over the live game: the last chair's check in the player's area, or else the
 * check of a chair in front of the player. */
#pragma once

#include "ui/overlay/diagram/diagram.h"
#include "ui/overlay/diagram/live.h"

Diagram *exit_view_open(Live *live);
