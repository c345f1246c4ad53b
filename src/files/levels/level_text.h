/* Writing an edited sheet back into the text that it was read from.
 *
 * A file holds much more than its sheet: comments, other headers, and the author's own spelling,
 * digits and line endings. So the text is never made afresh. Only the glyphs and the headers that
 * differ are changed, and with no edits every byte stays. */
#pragma once

#include "files/levels/sheet.h"

/* A comment may hold any byte, even 0. Whoever has one frees the bytes. */
typedef struct {
    char *bytes;
    size_t size;
} LevelText;

LevelText level_text_copy(const char *bytes, size_t size);
bool level_text_equal(LevelText a, LevelText b);

/* `original` as the sheet has it. A short row is filled out with '#' as far as its last edit. A
 * piece that no digit stands for takes a free one, or else one that is no longer on the grid; it
 * fails if there is neither. */
bool level_text_edit(LevelText original, const Sheet *sheet, LevelText *edited, Error *error);
