/* Turns the time between frames into steps at a steady rate, whatever the frame rate.
 *
 * A stall counts as one slow frame: the time is lost rather than made up, so nothing leaps ahead.
 */
#pragma once

#include <SDL.h>

enum { PACER_SLOWEST_FRAME_MS = 50 };

typedef struct {
    Uint64 then;
    double owed; /* the part of the next step that has gone by */
} Pacer;

static inline Pacer pacer_begin(Uint64 now)
{
    return (Pacer){.then = now};
}

/* How many steps have come due since it was last asked, at `rate` steps a second. */
static inline int pacer_steps(Pacer *pacer, Uint64 now, double rate)
{
    double owed =
        pacer->owed + (double)SDL_min(now - pacer->then, PACER_SLOWEST_FRAME_MS) * rate / 1000;

    *pacer = (Pacer){now, owed - (int)owed};
    return (int)owed;
}
