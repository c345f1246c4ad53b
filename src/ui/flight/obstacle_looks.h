/* What obstacles look like: the house's own things, thrown into the sky. They come in every size
 * and angle, so each is painted pixel by pixel, in the colours of the sprites' palette. */
#pragma once

#include <SDL.h>

#include "techniques/obstacle.h"

/* One pixel of an obstacle. Lengths are in pixels of art. */
typedef struct {
    int id;
    bool rising;
    float half_length, half_width; /* both are the radius of a circle */
    float x, y;                    /* from its centre; of a rectangle, along and across it */
    float depth;                   /* inside its edge */
    bool odd;                      /* on a chequerboard, for weaving two colours */
} Dot;

typedef struct {
    Uint32 (*paint)(const Dot *dot); /* gives 0xRRGGBB */
    const char *title;               /* of a stage that is mostly of this kind */
} Look;

const Look *obstacle_look(ObstacleKind kind);
