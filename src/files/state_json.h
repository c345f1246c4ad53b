/* The whole state of a game as JSON, and back. docs/formats.md describes the fields. */
#pragma once

#include <jansson.h>

#include "base/error.h"
#include "game/state.h"

/* As it is stored: without `view`. The caller owns the result. */
json_t *state_to_json(const Game *game);

/* Prints it with its `view`, as one line of standard output, and flushes. */
bool state_print(const Game *game, Error *error);

/* Fills in a whole Game, which has passed game_validate() if the answer is true. An older
 * `internal` is upgraded on the way, and the JSON is left as it is. */
bool state_from_json(const json_t *json, const Content *content, Game *game, Error *error);

/* The same, sooner, for a game that holds the state from before `patch` was applied to `json`.
 * It does not cast the light. */
bool state_follow(const json_t *json, const json_t *patch, Game *game, Error *error);

/* Of Mode, ending with NULL. */
extern const char *const MODE_NAMES[MODE_COUNT + 1];
