/* The text that level files and room templates share: `name: value` headers, then a grid.
 *
 * It takes what editors leave behind: a byte-order mark, any line ending, blank lines, trailing
 * white space and either letter case. As with a Node, the first fault is kept with its place and
 * ends the reading, so a reader asks drawing_ok() once at the end. */
#pragma once

#include "base/error.h"
#include "game/level.h"

/* A piece of one line. Lines and columns count from 1. */
typedef struct {
    const char *text;
    int length;
    int line, column;
} Phrase;

typedef struct {
    Phrase name, value;
} Header;

typedef struct {
    const char *file;
    Error *error;
    const char *next, *end;
    Phrase line; /* the one to be read next; empty at the end of the text */
    int row_lines[MAX_LEVEL_SIDE];
} Drawing;

/* Clears the error. The text must outlive the drawing. */
void drawing_begin(Drawing *drawing, const char *file, const char *text, size_t size, Error *error);

bool drawing_ok(const Drawing *drawing);

/* Records "FILE:LINE:COLUMN: cause", unless there is a fault already. */
void drawing_refuse(Drawing *drawing, Phrase place, const char *format, ...) PRINTF_LIKE(3, 4);

/* False once the headers are over. */
bool drawing_next_header(Drawing *drawing, Header *header);

/* Reads the rest, which may hold only these glyphs. Letters come in lower case, and spaces and
 * padding as '#'. The caller frees the cells, also after a fault. */
Grid drawing_grid(Drawing *drawing, const char *glyphs);

/* Where a panel of that grid was written. */
Phrase drawing_place(const Drawing *drawing, Panel panel);

/* Letter case does not matter, and a space stands for an underscore. */
bool phrase_is(Phrase phrase, const char *word);

/* Its place in a list that ends with NULL, or -1. */
int phrase_among(Phrase phrase, const char *const *words);

/* Cuts it short between two characters, if it must. */
void phrase_copy(Phrase phrase, char *text, size_t size);

/* A header's value. After a fault, `low` or the first word. */
int header_number(Drawing *drawing, Header header, int low, int high);
int header_choice(Drawing *drawing, Header header, const char *const *words);
