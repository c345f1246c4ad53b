/* Writing a run file, which is both the save and the replay. docs/formats.md gives its layout.
 *
 * A recorder holds the file's lock from beginning to end, so a run has only one writer. */
#pragma once

#include "base/error.h"
#include "files/runs/run_marks.h"
#include "game/game.h"

typedef struct Recorder Recorder;

/* Makes the file with its first two lines, or not at all. NULL if it cannot, or if the file is
 * there already. The game must not be an endless flight. */
Recorder *recorder_begin(const char *path, const Game *game, RunMarks marks, Error *error);

/* Locks the file and loads its last state into `game`. Nothing is written until the next record,
 * so a caller that changes its mind leaves the file untouched. */
Recorder *recorder_resume(const char *path, const Content *content, Game *game, Error *error);

/* The same in a time that does not grow with the file, since it reads only from the last whole
 * state. Write nothing until a Replay has found the rest to be whole. */
Recorder *recorder_resume_unchecked(const char *path, const Content *content, Game *game,
                                    Error *error);

/* As it was when it was last recorded or loaded. */
const Game *recorder_game(const Recorder *recorder);

/* Appends all the lines of another file, which began at this one's last state and with its marks,
 * and goes on from that one's end. */
bool recorder_take_in(Recorder *recorder, const Recorder *sequel, Error *error);

/* Call it after every game_act(), and before the turn is shown. After a failure the file is still
 * whole, and the next record that succeeds catches up with the game. Entering a room has the file
 * synced, without waiting for the disk. */
bool recorder_record(Recorder *recorder, Action action, const Game *game, Error *error);

/* Marks the run as assisted, at once and for good. If that cannot be written now, it is with the
 * next record that can. */
bool recorder_mark_assisted(Recorder *recorder, Error *error);
RunMarks recorder_marks(const Recorder *recorder);

/* Syncs, unlocks and frees, whatever the answer. The recorder may be NULL. */
bool recorder_close(Recorder *recorder, Error *error);
