/* What the parts of the safety path's picture are drawn with. */
#pragma once

#include "ui/overlay/safety/safety_scene.h"

typedef struct {
    const SafetyScene *scene;
    const Course *course;
    const Canvas *canvas;
    Sky sky;
    int line; /* the thickness of a fine one */
} Painter;

Painter painter_of(const SafetyScene *scene, const Canvas *canvas);

SDL_Color painter_ink(const Painter *painter, Colour colour, float opacity);

/* Of the moment on show. */
Shape painter_pose(const Painter *painter, const Obstacle *obstacle);

bool painter_shows(const Painter *painter, const Shape *shape);

/* `weight` counts fine lines. */
void painter_outline(const Painter *painter, const Shape *shape, int weight, SDL_Color colour);

void painter_label(const Painter *painter, Vector at, TextAlign align, const char *text,
                   SDL_Color colour);
