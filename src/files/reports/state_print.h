/* Printing one state after another, each with its `view`, as one line of standard output. */
#pragma once

#include "files/state/state_json.h"

/* It keeps the text of whatever did not change, since encoding costs more than all else in a turn.
 * Begin with {0}. */
typedef struct {
    Snapshot snapshot;
    json_t *texts;
} StatePrinter;

/* The line holds no control character, not even those that JSON allows. */
void state_print(StatePrinter *printer, const Game *game);

void state_printer_free(StatePrinter *printer);
