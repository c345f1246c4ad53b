/* The questions that stand between the lab and any loss: whether to save edits before they are put
 * away, and whether to replace a file. The diagram asks them. */
#pragma once

#include "ui/overlay/diagram/diagram.h"
#include "ui/overlay/exit/document.h"

typedef enum { ASKED_TO_SAVE, ASKED_TO_REPLACE, ASKED_TO_REPLACE_CHANGED } SavingQuestion;

typedef enum {
    SAVING_ASKS,
    SAVING_STOPPED, /* it was cancelled, or it failed: the edits are still unsaved */
    SAVING_SAVED,
    SAVING_DISCARDED,
} SavingOutcome;

typedef struct {
    Diagram *diagram;
    Document *document;
    Error *report; /* is given each question, and what came of it */
    SavingQuestion asked;
} Saving;

/* Saves at once if that replaces no file. */
SavingOutcome saving_begin(Saving *saving);

/* Asks whether to save the edits or discard them. `before` is what they are in the way of. */
void saving_offer(Saving *saving, const char *before);

/* What the diagram's kind is told when it is `answered`. */
SavingOutcome saving_answer(Saving *saving, Answer answer);
