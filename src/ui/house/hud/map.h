/* The map of the rooms seen: those visited, those that their doors lead to, the stairs, and with
 * the blueprint all that are not secret. A room that has rearranged since it was seen is smudged.
 */
#pragma once

#include "ui/house/scene/cues.h"

/* Rooms, doors and what waits in them. */
void map_draw_small(const Canvas *canvas, const Game *game, const Cues *cues, SDL_Rect box);

/* The same with each room's panels as they are remembered, and a key to the signs. */
void map_draw_full(const Canvas *canvas, const Game *game, const Cues *cues, SDL_Rect box);

/* Where that puts a room. */
SDL_Rect map_full_cell(const Canvas *canvas, const Game *game, SDL_Rect box, const Area *area);
