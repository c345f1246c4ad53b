/* The mouse, or whatever stands for one. SDL speaks in points, and commands in pixels. */
#pragma once

#include "ui/input/held.h"

typedef struct {
    float pixels_per_point; /* above 1 on a HiDPI display */
    SDL_Point at;
    PointerButton button; /* the one that is held */
    unsigned gesture;     /* of the last click */
} Pointer;

void pointer_move(Pointer *pointer, Held *held, const SDL_MouseMotionEvent *event);

/* A button goes down or comes up. */
void pointer_click(Pointer *pointer, Held *held, const SDL_MouseButtonEvent *event);

void pointer_scroll(const Pointer *pointer, const Held *held, const SDL_MouseWheelEvent *event);
