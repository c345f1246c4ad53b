/* Writing an edited level back into the text that it was read from.
 *
 * A Level keeps only what play needs, and its file holds much more: comments, other headers, and
 * the author's own spelling, digits and line endings. So the text is never made afresh. Only the
 * glyphs of the panels that differ are changed, and with no edits every byte stays. */
#pragma once

#include <stddef.h>

#include "base/error.h"
#include "game/model/level.h"

/* A comment may hold any byte, even 0. Whoever has one frees the bytes. */
typedef struct {
    char *bytes;
    size_t size;
} LevelText;

LevelText level_text_copy(const char *bytes, size_t size);
bool level_text_equal(LevelText a, LevelText b);

/* `original` with the panels of `level`. A panel has one glyph, so a hazard is left out where
 * anything covers it, and a short row is filled out with '#' as far as its last edit.
 *
 * It fails if the two differ in size, or if the level has a thing that needs a digit and the
 * original has none like it. */
bool level_text_edit(LevelText original, const Level *level, LevelText *edited, Error *error);
