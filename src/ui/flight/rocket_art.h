/* The rocket, its ghost, and the sparks that they leave behind. */
#pragma once

#include "ui/flight/sky.h"

enum { TRAIL_TICKS = 28 };

/* A rocket at one moment, and where it has been. */
typedef struct {
    int tick;
    float lag;                  /* how much of a tick before `tick` the moment is */
    Fixed heights[TRAIL_TICKS]; /* oldest first, ending after `tick` */
} Trail;

/* For a rocket that is taken to have been at this height all along. */
Trail trail_begin(int tick, Fixed y);

/* One tick later. */
void trail_add(Trail *trail, Fixed y);

/* The rider is a guest's name, or NULL for the ghost. */
void rocket_art_draw(const Canvas *canvas, const Sky *sky, const Scroll *scroll, const Trail *trail,
                     const char *rider);

/* A firework gone off, `progress` of the way from 0 to 1. */
void rocket_art_burst(const Canvas *canvas, const Sky *sky, Vector centre, Fixed radius,
                      float progress, Colour colour);
