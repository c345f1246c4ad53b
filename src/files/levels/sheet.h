/* A level file or a room template as an editor sees it: a piece on each panel, and the headers that
 * can be changed. level_text.h writes it back. */
#pragma once

#include "files/levels/piece.h"

typedef enum {
    FIELD_TITLE,
    FIELD_HINT,
    FIELD_COUNTDOWN,
    FIELD_WAX,
    FIELD_HEARTS,
    FIELD_GOAL,
    FIELD_FLOOR, /* from here on, a room's */
    FIELD_ARENA,
    FIELD_COUNT
} Field;

/* As their headers are spelt. It ends with NULL. */
extern const char *const FIELD_NAMES[FIELD_COUNT + 1];

typedef struct {
    bool is_room; /* a text does not say, so whoever reads one sets this */
    Grid pieces;  /* its own */
    Panel origin; /* where the file's 0,0 lies, since rows and columns come and go on every side */
    char fields[FIELD_COUNT][LEVEL_TEXT_SIZE]; /* empty for a header that is left out */
} Sheet;

/* A text that neither level_parse() nor room_parse() takes is read only as far as its fault. */
Sheet sheet_read(const char *text, size_t size);

Sheet sheet_copy(const Sheet *sheet);
void sheet_free(Sheet *sheet);
bool sheet_equal(const Sheet *a, const Sheet *b);

int sheet_count(const Sheet *sheet, Piece piece);

/* Keeps the panels of a box, which may reach outside the sheet. New ones are `filling`. */
void sheet_reframe(Sheet *sheet, Box box, Piece filling);
