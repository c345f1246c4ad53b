/* The route of a run: a line for each floor, with the sign of each room in the order of entering.
 */
#pragma once

#include "game/model/state.h"
#include "ui/gfx/canvas.h"

/* It draws at the top of the box, and cuts it back to what is left. */
void route_draw(const Canvas *canvas, const Game *game, SDL_Rect *box);
