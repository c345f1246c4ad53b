/* The words and gauges over a flight. They keep to the edges, or to an empty sky. */
#pragma once

#include "game/model/state.h"
#include "ui/gfx/canvas.h"

/* What a flight has earned. The state does not hold it, so it is not `whole` after a seek. */
typedef struct {
    bool whole;
    int amounts[PICKUP_KIND_COUNT];
} Takings;

/* Hearts, wax and score with what the flight has added to each, the stage and its progress or the
 * distance, and how to skip. */
void flight_hud_draw(const Canvas *canvas, const Game *game, const Takings *takings, SDL_Rect box);

/* The stage's name and the controls, which fade as the first obstacles come. */
void flight_hud_get_ready(const Canvas *canvas, const Flight *flight, SDL_Rect box);

/* What finishing has won. */
void flight_hud_arrival(const Canvas *canvas, const Game *game, SDL_Rect box);

/* One line, under the gauges. */
void flight_hud_caption(const Canvas *canvas, SDL_Rect box, const char *line);
