/* The replay viewer's strip of controls, along the bottom of the window. */
#pragma once

#include "ui/gfx/canvas.h"
#include "ui/input/command.h"
#include "ui/play/reel.h"

enum { REPLAY_BUTTONS = 8, REPLAY_CAPTION_SIZE = 128 };

/* It has no other use in a replay, and a controller has a button for it. */
#define REPLAY_TAKE_OVER CONTROL_SKIP

typedef struct {
    /* Set by the owner. */
    const Reel *reel;
    char caption[REPLAY_CAPTION_SIZE]; /* of a ghost's way; empty for a run */
    const char *take_over; /* that button's label, or NULL while there is nothing to take over */
    bool slim; /* under the overlay, which needs the room: one row, with the fewest buttons */
    int step;
    bool playing;
    int doublings; /* of the usual speed; negative for halvings */

    /* As last drawn. */
    SDL_Rect track, buttons[REPLAY_BUTTONS], floors[FLOOR_COUNT];
    bool dragging;
} ReplayBar;

/* In units. */
int replay_bar_height(const ReplayBar *bar);

void replay_bar_draw(ReplayBar *bar, const Canvas *canvas, const Game *game, SDL_Rect box);

/* The control whose button a command clicks, or CONTROL_COUNT. */
Control replay_bar_control(const ReplayBar *bar, const Command *command);

/* The step that a click on a floor, or a click or drag on the track, asks for; or -1. */
int replay_bar_step(ReplayBar *bar, const Command *command);
