/* A flight as the player sees and hears it. The caller keeps the clock and does the steering.
 *
 * The view learns what happened by comparing each tick with the one before, so it serves a live
 * flight and a replayed one alike. After a crash it winds back and flies the ghost rocket along
 * the route, by the canvas's clock: go on drawing the crashed flight to show that. */
#pragma once

#include "game/model/state.h"
#include "ui/gfx/canvas.h"

typedef struct FlightView FlightView;

FlightView *flight_view_new(void);
void flight_view_free(FlightView *view);

/* Forgets the flight that it was watching: for a new one, or after a seek. */
void flight_view_reset(FlightView *view);

/* Call it when a flight begins, and after every tick. It starts the effects and the sounds. */
void flight_view_note(FlightView *view, const Canvas *canvas, const Game *game);

/* Fills the box with the sky and its HUD. `between_ticks`, from 0 to 1, is how much of the
 * wait for the next tick has passed; give 1 for a flight that stands still. The first seconds of
 * a flight name the stage and the controls. */
void flight_view_draw(FlightView *view, const Canvas *canvas, const Game *game, SDL_Rect box,
                      float between_ticks);

/* True once a flight has ended, and its arrival or its ghost has been shown to the end. */
bool flight_view_is_over(const FlightView *view, const Canvas *canvas);
