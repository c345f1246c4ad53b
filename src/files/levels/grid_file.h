/* The text that level files and room templates share: `name: value` headers, then a grid.
 *
 * It takes what editors leave behind: a byte-order mark, any line ending, blank lines, trailing
 * white space and either letter case. As with a Node, the first fault is kept with its place and
 * ends the reading, so a reader asks grid_file_ok() once at the end. */
#pragma once

#include "files/warnings.h"
#include "game/model/level.h"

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
    const char *name;
    Warnings *warnings;
    Error *error;
    const char *next, *end;
    Phrase line;          /* the one to be read next; empty at the end of the text */
    unsigned headers_met; /* a bit for each place in the list of names */
    Phrase rows[MAX_LEVEL_SIDE];
} GridFile;

/* Whether a file in a folder of them is one: editors leave hidden files and backups there too. */
bool grid_file_is_named(const char *name);

/* Clears the error. The text must outlive it. */
void grid_file_begin(GridFile *file, const char *name, const char *text, size_t size,
                     Warnings *warnings, Error *error);

bool grid_file_ok(const GridFile *file);

/* Records "FILE:LINE:COLUMN: cause", unless there is a fault already. */
void grid_file_refuse(GridFile *file, Phrase place, const char *format, ...) PRINTF_LIKE(3, 4);

/* False once the headers are over. */
bool grid_file_next_header(GridFile *file, Header *header);

/* The place of a header's name in a list that ends with NULL. Any other name is -1, and is passed
 * over, so that a file may carry notes such as its author; but one that is nearly in the list gets
 * a warning, and so does one that comes twice. */
int grid_file_name_header(GridFile *file, Header header, const char *const *names);

/* Reads the rest, which may hold only these glyphs. Letters come in lower case, and spaces and
 * padding as '#'. The caller frees the cells, also after a fault. */
Grid grid_file_grid(GridFile *file, const char *glyphs);

/* Where a panel of that grid was written. */
Phrase grid_file_place(const GridFile *file, Panel panel);

/* Letter case does not matter, and a space stands for an underscore. */
bool phrase_is(Phrase phrase, const char *word);

/* Its place in a list that ends with NULL, or -1. */
int phrase_among(Phrase phrase, const char *const *words);

/* Takes the first item off a list that is parted by commas, and trims it. */
Phrase phrase_take_item(Phrase *list);

/* Cuts it short between two characters, if it must. */
void phrase_copy(Phrase phrase, char *text, size_t size);

/* A header's value. After a fault, `low` or the first word. */
int header_number(GridFile *file, Header header, int low, int high);
int header_choice(GridFile *file, Header header, const char *const *words);
