/* The pane under the overlay's side bar, which follows the game whatever the view. */
#pragma once

#include "ui/overlay/diagram/live.h"

/* The seed, the turn and what things cost. Takes its rows off the bottom of `space`. */
void game_pane_draw_stats(const Live *live, const Canvas *canvas, SDL_Rect *space);

/* The house round the player, if there is space for a few panels of it. */
void game_pane_draw_house(const Live *live, const Canvas *canvas, SDL_Rect space);
