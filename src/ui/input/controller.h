/* Game controllers. All that are present act as one: the left stick walks, and the right stick
 * throws sparks. */
#pragma once

#include "ui/input/held.h"

/* A stick that is let go springs past its centre. For this long, that is not a push. */
enum { REBOUND_MS = 50 };

typedef struct {
    int x, y;
    Direction rebound; /* the way that it would spring, until then */
    Uint64 rebound_ends;
} Stick;

typedef struct {
    Stick left, right;
} Controller;

void controller_press(Held *held, const Settings *settings, int button);
void controller_release(Held *held, int button);
void controller_move(Controller *controller, Held *held, const Settings *settings,
                     const SDL_ControllerAxisEvent *event);

/* Call it once the waiting events are handled: what looked like a rebound may have lasted. */
void controller_catch_up(Controller *controller, Held *held);
