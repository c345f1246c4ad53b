/* Actions as text, one a line: what `sim` and `--actions` read. */
#pragma once

#include <stdio.h>

#include "base/error.h"
#include "bot/bot.h"

typedef struct {
    FILE *stream;
    const char *name; /* of the stream, for a fault */
    Bot *bot;         /* chooses for `auto` */
    int line;         /* lines read so far */
} ActionLines;

/* False at the end of the stream, with an empty error; and on an unknown word, with
 * "NAME:LINE: cause". Blank lines are skipped, as is white space round a word. */
bool action_lines_next(ActionLines *lines, const Game *game, Action *action, Error *error);
