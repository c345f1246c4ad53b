/* The rules: state + action -> state + events.
 *
 * A Game is about 400 KiB, so keep it on the heap. It owns nothing else: free() ends it. */
#pragma once

#include "base/error.h"
#include "game/action.h"
#include "game/model/state.h"

/* Each fills in a whole Game, whatever it held. The content must outlive the game. */
void game_begin_run(Game *game, const Content *content, const Setup *setup);

/* The level must keep within MAX_LEVEL_ITEMS and MAX_LEVEL_CREATURES. It is copied. The player
 * holds the candle, and there is no Lodger unless it has one. */
void game_begin_level(Game *game, const Content *content, const Setup *setup, const Level *level);

/* Makes a level that has just begun into the last fight in small: two rooms that rearrange, and a
 * Lodger to shut in once. It must be drawn as two areas side by side, with the player in the left
 * one and the stairs in the right. If not, the game is unfit to play. No file can hold it. */
bool game_make_trap_lesson(Game *game, Error *error);

/* Stage 1 to FLOOR_COUNT, or FLIGHT_ENDLESS. */
void game_begin_flight(Game *game, const Content *content, const Setup *setup, int stage,
                       CourseMode mode);

/* Replaces the events with those of this action. Returns false if it did not apply, and then
 * nothing else has changed. */
bool game_act(Game *game, Action action);

/* As `*to = *from`, but only the parts in use. */
void game_copy(Game *to, const Game *from);
