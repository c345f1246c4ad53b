/* The exit check's picture. Its unit is one panel. */
#pragma once

#include "ui/overlay/exit/playback.h"

/* For the DiagramKind of a struct that begins with an ExitPlayback. */
void exit_art_draw(Diagram *diagram, const Canvas *canvas);
