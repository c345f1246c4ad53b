/* Working a view or a lab with no window, through the commands that one would give it. */
#pragma once

#include "ui/overlay/lab.h"

/* With the guard on. The seed may be NULL. */
Exhibit *open_lab(LabKind kind, const char *seed);

/* Brings it up to date, as a frame does, and returns what it says. */
const char *sentence(Exhibit *exhibit);

/* The press must be used. */
void press(Exhibit *exhibit, Control control);

Knob *find_knob(Exhibit *exhibit, const char *label);
void set_knob(Exhibit *exhibit, const char *label, int value);
