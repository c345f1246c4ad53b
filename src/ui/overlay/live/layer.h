/* The live layer: all four techniques at once, over the game at its own size and with its HUD. It
 * shows only the present turn or tick. */
#pragma once

#include "ui/house/hud/prompts.h"
#include "ui/overlay/live/survey.h"

typedef struct {
    Survey survey;
    Annotation annotation; /* for the house's view to draw, after survey_follow() */
    Prompts prompts;       /* as last drawn */
} Layer;

/* It must not be moved afterwards. */
void layer_begin(Layer *layer, const Live *live);
void layer_free(Layer *layer);

/* Over a flight that has just been drawn on the whole canvas, as flight_view_draw() took it. */
void layer_draw_on_sky(Layer *layer, const Canvas *canvas, float between_ticks);
