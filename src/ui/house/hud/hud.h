/* The plates round the edge of the world: hearts, wax, countdown, keys, the queue and relics on
 * the left; floor, score, the small map, the forecast and the Lodger on the right; a boss's health
 * and any hint between them. */
#pragma once

#include "ui/house/scene/cues.h"
#include "ui/house/words/cards.h"

/* Where each part is. A part that is not shown has an empty box. */
typedef struct {
    SDL_Rect status, gauges[GAUGE_COUNT];
    SDL_Rect relics[RELIC_COUNT];
    SDL_Rect place, map;
    SDL_Rect steps;      /* the list of them, once it has been drawn */
    SDL_Rect between;    /* what is left of the top, for plates that come and go */
    SDL_Rect annexes[2]; /* plates that an annotation has added, on the left and the right */
} Hud;

/* `title` names the place. */
Hud hud_lay_out(const Canvas *canvas, const Game *game, const char *title, SDL_Rect box);

/* The boss's plate, if there is one, is cut from `between`. */
void hud_draw(Hud *hud, const Canvas *canvas, const Game *game, const Cues *cues,
              const char *title);

/* A plate of text, cut from the top of `between`. */
void hud_draw_notice(Hud *hud, const Canvas *canvas, const char *text, Colour colour);

bool hud_covers(const Hud *hud, SDL_Point pixel);
