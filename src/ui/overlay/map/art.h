/* The room map's picture. Its unit is one place on the grid of rooms. */
#pragma once

#include "ui/overlay/map/playback.h"

/* For the DiagramKind of a struct that begins with a MapPlayback. */
void map_art_draw(Diagram *diagram, const Canvas *canvas);
