/* Paints obstacles. Each fills its exact shape, to the nearest pixel, so what is seen is what can
 * be hit. */
#pragma once

#include "techniques/course.h"
#include "ui/flight/film.h"

/* All that the film's sky shows, `lag` of a tick before `tick`. */
void obstacle_art_draw(const Canvas *canvas, const Film *film, const Sky *sky, const Course *course,
                       int tick, float lag);
