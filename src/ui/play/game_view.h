/* A game on the screen, played or replayed: the house, the flight or the overlay, as is due.
 *
 * The rules land the rocket in the tick that ends its flight. The view stays in the sky for the
 * aftermath, which is the fireworks or the ghost, and only then turns to the next floor. */
#pragma once

#include "ui/flight/flight_view.h"
#include "ui/overlay/overlay.h"

typedef struct {
    Game *game;
    HouseView *house;
    FlightView *flight;
    Overlay *overlay;
    bool in_aftermath;
    float between_ticks; /* set by the owner, as flight_view_draw() takes it */
} GameView;

/* It takes the game, which must have begun, and frees it on closing. */
GameView game_view_open(Game *game, bool overlay_shown);
void game_view_close(GameView *view);

/* Call it at the start, and after every action or step. */
void game_view_note(GameView *view, const Canvas *canvas);

/* Call it instead when the game has jumped to another moment. */
void game_view_reset(GameView *view);

void game_view_end_aftermath(GameView *view, const Canvas *canvas);

bool game_view_shows_sky(const GameView *view);

const char *game_view_music(const GameView *view);

/* The wait until it wants another frame. */
int game_view_wait(const GameView *view, const Canvas *canvas);

void game_view_draw(GameView *view, const Canvas *canvas);

/* True if the overlay, the map, the log or look mode used the command. */
bool game_view_command(GameView *view, const Canvas *canvas, const Command *command);
