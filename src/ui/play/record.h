/* Keeps a game in its run file as it is played. When the disk refuses, the player is told once and
 * plays on, and the file catches up as soon as it can be written.
 *
 * A resumed file is checked while play goes on, and is not written to until it is known to be
 * whole. Turns played meanwhile go to a new file. A whole file then takes those in, and a damaged
 * one is left for the new file to take its place. */
#pragma once

#include "files/runs/replay.h"
#include "files/runs/run_folder.h"
#include "ui/app/profile.h"

typedef struct {
    Profile *profile;   /* NULL for a game that is not to be kept */
    Recorder *recorder; /* NULL until the file has been made */
    Path path;          /* empty until then */
    Keeping keeping;
    RunMarks marks;
    bool failing;
    struct {
        Replay *reading;   /* NULL unless a check is under way */
        Recorder *resumed; /* holds the lock of `path` */
        Path sequel;       /* the file that `recorder` writes meanwhile */
    } check;
} Record;

/* Makes a new file in runs/. */
void record_begin(Record *record, Profile *profile, Keeping keeping, const Game *game);

/* Makes a try a run from here on, in a file of its own. */
void record_keep_for_good(Record *record, const Game *game);

/* Loads the file's last state into `game`, and goes on from there. */
bool record_resume(Record *record, Profile *profile, const char *path, const Content *content,
                   Game *game, Error *error);

/* Once a frame. True while there is more of a resumed file to check. */
bool record_check_on(Record *record);

/* After an action, and before it is shown. */
void record_action(Record *record, Action action, const Game *game);

/* Before any help is shown. */
void record_mark_assisted(Record *record);

/* The same for a run that is only being watched, if it is unfinished. False, with a notice, if the
 * help must be refused: another window is playing that run, and would never know. */
bool record_mark_watched_run(Profile *profile, const char *path, const Content *content);

/* The game is over. A try stays locked until it is closed, so that no other window deletes it. */
void record_finish(Record *record);

/* It may be called again. */
void record_close(Record *record);
