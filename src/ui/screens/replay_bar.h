/* The replay viewer's strip of controls, along the bottom of the window. */
#pragma once

#include "files/runs/replay.h"
#include "ui/gfx/canvas.h"
#include "ui/input/command.h"

/* Under the overlay, which needs the room, the bar is slim: one row, with the fewest buttons. */
enum { REPLAY_BAR_HEIGHT = 38, REPLAY_BAR_SLIM_HEIGHT = 16, REPLAY_BUTTONS = 7 };

typedef struct {
    /* Set by the owner. */
    const Replay *replay;
    int step;
    bool playing;
    int doublings; /* of the usual speed; negative for halvings */

    /* As last drawn. */
    SDL_Rect track, buttons[REPLAY_BUTTONS], floors[FLOOR_COUNT];
    bool dragging;
} ReplayBar;

/* The box is of one of the two heights. */
void replay_bar_draw(ReplayBar *bar, const Canvas *canvas, const Game *game, SDL_Rect box);

/* The control whose button a command clicks, or CONTROL_COUNT. */
Control replay_bar_control(const ReplayBar *bar, const Command *command);

/* The step that a click on a floor, or a click or drag on the track, asks for; or -1. */
int replay_bar_step(ReplayBar *bar, const Command *command);
