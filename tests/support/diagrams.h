/* Working a view or a lab with no window, through the commands that one would give it. */
#pragma once

#include "ui/overlay/lab.h"

/* With the guard on. The seed may be NULL. */
Diagram *open_lab(LabKind kind, const char *seed);

/* Brings it up to date, as a frame does, and returns what it says. */
const char *sentence(Diagram *diagram);

/* The press must be used. */
void press(Diagram *diagram, Control control);

Knob *find_knob(Diagram *diagram, const char *label);
void set_knob(Diagram *diagram, const char *label, int value);
