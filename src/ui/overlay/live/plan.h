/* The live layer's plan of the whole floor as it now stands: every room with its status and what
 * that waits for, its doors, and the keys and locks that are left. */
#pragma once

#include "game/model/state.h"
#include "ui/gfx/canvas.h"

/* On a plate at the top of `space`, which it returns; an empty one if there is too little. A room
 * that is pointed at has its record drawn to the left, within `screen`. */
SDL_Rect plan_draw(const Game *game, const Canvas *canvas, SDL_Rect space, SDL_Rect screen);
