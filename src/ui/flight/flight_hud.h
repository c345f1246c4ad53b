/* The words and gauges over a flight. They keep to the edges, or to an empty sky. */
#pragma once

#include "game/flight/flight.h"
#include "ui/gfx/canvas.h"

/* The stage and its progress or the distance, what has been gathered, and how to skip. */
void flight_hud_draw(const Canvas *canvas, const Flight *flight, SDL_Rect box);

/* The stage's name and the controls, which fade as the first obstacles come. */
void flight_hud_get_ready(const Canvas *canvas, const Flight *flight, SDL_Rect box);

/* A heading and one line under it, in the upper part of the box. */
void flight_hud_banner(const Canvas *canvas, SDL_Rect box, const char *heading, const char *line,
                       float opacity);

/* One line, under the gauges. */
void flight_hud_caption(const Canvas *canvas, SDL_Rect box, const char *line);
