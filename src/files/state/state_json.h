/* The whole state of a game as JSON, and back. docs/formats.md describes the fields. */
#pragma once

#include <jansson.h>

#include "base/error.h"
#include "game/model/state.h"

/* A state as it is stored: without `view`. Begin with {0}. */
typedef struct {
    json_t *json;
    Game *game; /* a copy of what it was taken of */
} Snapshot;

/* Replaces the JSON with a new object. That shares with the last one each area, item, creature and
 * course that is as it was, so a turn costs little to write and less to compare. */
void snapshot_take(Snapshot *snapshot, const Game *game);
void snapshot_free(Snapshot *snapshot);

/* Fills in a whole Game, which has passed game_validate() if the answer is true. An older
 * `internal` is upgraded on the way, and the JSON is left as it is. */
bool state_from_json(const json_t *json, const Content *content, Game *game, Error *error);

/* The same, sooner, for a game that holds the state from before `patch` was applied to `json`.
 * It does not cast the light. */
bool state_follow(const json_t *json, const json_t *patch, Game *game, Error *error);

/* Of Mode, ending with NULL. */
extern const char *const MODE_NAMES[MODE_COUNT + 1];
