/* Where the world is seen from. A level that fits on the screen is held still, a little closer if
 * there is space. A room that fits is held nearly still, between the plates of the HUD. Anything
 * larger moves with the player. */
#pragma once

#include "ui/house/scene/cues.h"
#include "ui/house/scene/scene.h"

Scene camera_scene(const Cues *cues, const Canvas *canvas, const Game *game, SDL_Rect box);
