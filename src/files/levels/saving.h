/* The questions that stand between an editor and any loss: whether to save edits before they are
 * put away, and whether to replace a file. Whoever is told SAVING_ASKS puts the question. */
#pragma once

#include "files/levels/document.h"

typedef enum { ASKED_TO_SAVE, ASKED_TO_REPLACE, ASKED_TO_REPLACE_CHANGED } SavingQuestion;

typedef enum {
    SAVING_ASKS,
    SAVING_STOPPED, /* it was cancelled, or it failed: the edits are still unsaved */
    SAVING_SAVED,
    SAVING_DISCARDED,
} SavingOutcome;

typedef struct {
    Document *document;
    Error *report; /* is given each question, and what came of it */
    /* Its own file is replaced unasked, unless that has changed, and a first save replaces none. */
    bool asks_less;

    SavingQuestion asked;
    const char *safe, *drastic; /* the answers to it, besides cancelling */
} Saving;

/* Saves at once if that replaces no file. */
SavingOutcome saving_begin(Saving *saving);

/* Asks whether to save the edits or discard them. `before` is what they are in the way of. */
SavingOutcome saving_offer(Saving *saving, const char *before);

SavingOutcome saving_answer(Saving *saving, bool drastic);
SavingOutcome saving_cancel(Saving *saving);

/* For edits that nobody can be asked about, as when the window is closed: keeps them in a new file
 * in that folder. True if there were any, and then the report says where they went or why not. */
bool saving_rescue(Document *document, const char *folder, const char *whose, Error *report);
