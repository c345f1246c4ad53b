/* The whole state of a game as JSON, and back. docs/formats.md describes the fields. */
#pragma once

#include <jansson.h>
#include <stdio.h>

#include "base/error.h"
#include "game/state.h"

/* As it is stored: without `view`. The caller owns the result. */
json_t *state_to_json(const Game *game);

/* Fills in a whole Game, which has passed game_validate() if the answer is true. */
bool state_from_json(const json_t *json, const Content *content, Game *game, Error *error);

/* Prints it with its `view`, on one line, and flushes. False if the stream would not take it. */
bool state_print(const Game *game, FILE *stream);
