/* Level files: `name: value` headers and then a grid of glyphs, as docs/levels.md describes.
 *
 * A fault is reported as "FILE:LINE:COLUMN: cause", and leaves nothing to free. */
#pragma once

#include <stddef.h>

#include "files/warnings.h"
#include "game/model/state.h"

bool level_read(const char *path, Level *level, Warnings *warnings, Error *error);

/* The same, from memory. Faults give `name` as the file. */
bool level_parse(const char *name, const char *text, size_t size, Level *level, Warnings *warnings,
                 Error *error);

/* Frees what either of those allocated. */
void level_free(Level *level);

/* False if it holds more than a game has room for. The fault gives `name` as the file. */
bool level_fits(const char *name, const Level *level, Error *error);

/* Begins a game on a level, unless it does not fit, or fails the exit check
 * with the guards on. The fault gives `name` as the file, and leaves `game` as it was. */
bool level_play(const char *name, const Level *level, const Content *content, const Setup *setup,
                Game *game, Error *error);

/* A level's words, which are no part of a game's state. */
typedef struct {
    char title[LEVEL_TEXT_SIZE], hint[LEVEL_TEXT_SIZE];
} Heading;

Heading level_heading(const Level *level);

/* Reads a file and plays it. */
bool level_play_file(const char *path, const Content *content, const Setup *setup, Game *game,
                     Heading *heading, Warnings *warnings, Error *error);
