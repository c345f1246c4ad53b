/* Cards as they are drawn. Each keeps within the box that it is given. */
#pragma once

#include "ui/gfx/canvas.h"
#include "ui/house/words/cards.h"

/* In units. A wider title is cut short. */
enum { CARD_TITLE_WIDTH = 127 };

/* Brackets round `target`, and the card beside it. */
void card_draw_beside(const Canvas *canvas, const Card *card, SDL_Rect target, SDL_Rect box);

/* The same with the card in a bottom corner, where it hides least. */
void card_draw_aside(const Canvas *canvas, const Card *card, SDL_Rect target, SDL_Rect box);

/* The cards of an offer that is a few steps from the player, or of a boss that has just been
 * met, along the bottom, so that no choice is made blind. False if there are none. */
bool card_draw_unasked(const Canvas *canvas, const Game *game, SDL_Rect box);
