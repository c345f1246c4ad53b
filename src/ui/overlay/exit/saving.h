/* Saving the lab's level, which never replaces a file without asking. The question takes the place
 * of the diagram's knobs until it is answered. */
#pragma once

#include "files/data_folder.h"
#include "files/levels/level_text.h"
#include "ui/overlay/diagram/diagram.h"

typedef struct {
    Path path;
    LevelText original;
    bool asking;
    Knobs knobs; /* the diagram's own, while it is asking */
} Saving;

/* Each writes what happened, or the question, into `notice`. */
void saving_begin(Saving *saving, Diagram *diagram, const Level *level, Error *notice);

/* `knob` is the one that was pressed, or NO_KNOB to cancel. */
void saving_answer(Saving *saving, Diagram *diagram, int knob, const Level *level, Error *notice);
