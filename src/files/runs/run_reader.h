/* Going through a run file line by line: what the recorder, the replay and the summary share.
 *
 * Every fault is "FILE:LINE: cause". A last line with no newline never happened. */
#pragma once

#include <jansson.h>
#include <stdio.h>

#include "files/runs/run_marks.h"
#include "game/model/state.h"
#include "platform/path.h"

enum {
    RUN_FORMAT = 1,
    RUN_MOST_BYTES = 256 << 20,
    RUN_MOST_LINE_BYTES = 4 << 20,
    RUN_BLOCK_BYTES = 8 << 10,
};

/* Between two lines. To keep one, copy it and json_incref() its state. */
typedef struct {
    int offset;
    int line;      /* how many lie before it */
    int step;      /* how many of those are actions */
    json_t *state; /* what they add up to; NULL before the first state */
} RunPlace;

typedef struct {
    Path path;
    FILE *file;
    int size;       /* when it was opened */
    char *text;     /* of the last line read */
    json_t *patch;  /* of that line, or NULL if it was a whole state */
    RunMarks marks; /* of all the lines so far */
    RunPlace place;
    int state_begins, state_ends; /* the offsets of the last whole state that was applied */

    char block[RUN_BLOCK_BYTES]; /* read ahead of the place: fgets() would lose a zero byte */
    int block_size, block_used;
} RunReader;

/* Reads the header. Close the reader whatever the answer. */
bool run_reader_open(RunReader *reader, const char *path, Error *error);
void run_reader_close(RunReader *reader);

void run_reader_go_to(RunReader *reader, RunPlace place);

/* Goes to the last whole state, found from the end without parsing. Lines and steps are then
 * counted wrongly. If it finds none, it stays where it was. */
void run_reader_skip_to_last_state(RunReader *reader);

/* The next line as it stands, unparsed and unapplied, until the next call. NULL if there is none.
 */
const char *run_reader_skim(RunReader *reader);

/* Applies one line to the place's state. False on a fault, and at the end with an empty error. */
bool run_reader_next(RunReader *reader, Error *error);

/* The same, and validates the new state by reading it into `game`, which must hold the one before
 * if there was one. Its light is not cast. */
bool run_reader_follow(RunReader *reader, const Content *content, Game *game, Error *error);

/* Fills in a whole Game with the place's state. */
bool run_reader_game(const RunReader *reader, const Content *content, Game *game, Error *error);

/* Validates every line that is left, and fills in `game` with the last state. */
bool run_reader_finish(RunReader *reader, const Content *content, Game *game, Error *error);

/* The same from the last whole state, in a time that does not grow with the file. Only the state at
 * the end is validated, so damage before it may go unnoticed. */
bool run_reader_finish_soon(RunReader *reader, const Content *content, Game *game, Error *error);
