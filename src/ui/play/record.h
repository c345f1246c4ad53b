/* Keeps a game in its run file as it is played. When the disk refuses, the player is told once and
 * plays on, and the file catches up as soon as it can be written. */
#pragma once

#include "files/runs/recorder.h"
#include "ui/app/profile.h"

typedef struct {
    Profile *profile;   /* NULL for a game that is not to be kept */
    Recorder *recorder; /* NULL until the file has been made */
    Path path;          /* empty until then */
    bool failing;
    bool assisted;
} Record;

/* Makes a new file in runs/. */
void record_begin(Record *record, Profile *profile, const Game *game);

/* Loads the file's last state into `game`, and goes on from there. */
bool record_resume(Record *record, Profile *profile, const char *path, const Content *content,
                   Game *game, Error *error);

/* After an action, and before it is shown. */
void record_action(Record *record, Action action, const Game *game);

void record_mark_assisted(Record *record);

/* It may be called again. */
void record_close(Record *record);
