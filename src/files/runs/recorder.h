/* Writing a run file, which is both the save and the replay. docs/formats.md gives its layout.
 *
 * A recorder holds the file's lock from beginning to end, so a run has only one writer. */
#pragma once

#include "base/error.h"
#include "game/game.h"

typedef struct Recorder Recorder;

/* Makes the file with its first two lines, or not at all. NULL if it cannot, or if the file is
 * there already. The game must not be an endless flight. */
Recorder *recorder_begin(const char *path, const Game *game, Error *error);

/* Locks the file and loads its last state into `game`. Nothing is written until the next record,
 * so a caller that changes its mind leaves the file untouched. */
Recorder *recorder_resume(const char *path, const Content *content, Game *game, Error *error);

/* Cuts off a torn last line, and appends a whole state if the file's was upgraded or a write has
 * failed. Recording does this by itself. */
bool recorder_catch_up(Recorder *recorder, Error *error);

/* Call it after every game_act(), and before the turn is shown. After a failure the file is still
 * whole, and the next record that succeeds catches up with the game. */
bool recorder_record(Recorder *recorder, Action action, const Game *game, Error *error);

/* Marks the run as assisted, for good. The mark is written with the next record or on closing. */
void recorder_mark_assisted(Recorder *recorder);
bool recorder_is_assisted(const Recorder *recorder);

/* Syncs, unlocks and frees, whatever the answer. The recorder may be NULL. */
bool recorder_close(Recorder *recorder, Error *error);
