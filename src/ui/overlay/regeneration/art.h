/* Regeneration's picture: the whole floor with the dark lifted, its two grids and its statuses. */
#pragma once

#include "ui/overlay/regeneration/playback.h"

/* For the DiagramKind of a struct that begins with a RegenerationPlayback. */
void regeneration_art_draw(Diagram *diagram, const Canvas *canvas);
