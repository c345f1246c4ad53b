/* Which step of a recorded technique is on show, and the bar that plays, steps and scrubs it. */
#pragma once

#include "ui/gfx/canvas.h"
#include "ui/input/command.h"

typedef struct {
    int step, last; /* from 0 to last, both included; playing stops at the last */
    bool playing;
    int rate;  /* steps a second, at the usual speed */
    int speed; /* doublings of the rate; negative for halvings */

    Uint64 advanced_at; /* 0 until the first frame of playing */
    float part_step;    /* how far play has gone towards the next step, from 0 to 1 */
    bool scrubbing;
    SDL_Rect bar; /* where it was last drawn */
    int unit;
} Timeline;

/* A new recording, stopped at `step`. The speed is kept. */
void timeline_load(Timeline *timeline, int last, int step);

/* Plays on from the step on show, or from the start if that is the last. */
void timeline_play(Timeline *timeline);

/* The speed as a factor: 1 as usual. */
float timeline_speed(const Timeline *timeline);

void timeline_advance(Timeline *timeline, Uint64 now);
void timeline_draw(Timeline *timeline, const Canvas *canvas, SDL_Rect bar);
bool timeline_command(Timeline *timeline, const Command *command);
