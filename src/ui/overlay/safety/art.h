/* The safety path's picture. What will happen at a later tick is drawn where that tick lies along
 * the scrolling sky, so the path is a line ahead of the rocket and each check sits on it. */
#pragma once

#include "ui/overlay/safety/playback.h"

/* For the DiagramKind of a struct that begins with a SafetyPlayback. */
void safety_art_draw(Diagram *diagram, const Canvas *canvas);
