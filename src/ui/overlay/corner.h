/* The corner under the overlay's side bar, which follows the game whatever the view. */
#pragma once

#include "ui/overlay/views.h"

/* The seed, the turn and what things cost. Takes its rows off the bottom of `space`. */
void corner_draw_figures(const Live *live, const Canvas *canvas, SDL_Rect *space);

/* The house round the player, if there is space for a few panels of it. */
void corner_draw_game(const Live *live, const Canvas *canvas, SDL_Rect space);
