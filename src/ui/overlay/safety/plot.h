/* The trials as a plot, which takes the place of the sky in the lab. */
#pragma once

#include "ui/overlay/diagram/diagram.h"
#include "ui/overlay/safety/trials.h"

/* Sets the diagram's sentence and legend, and its detail if a gap is pointed at. */
void plot_explain(const Trials *trials, Diagram *diagram, const Canvas *canvas);

/* Fills the diagram's picture. */
void plot_draw(const Trials *trials, const Diagram *diagram, const Canvas *canvas);
