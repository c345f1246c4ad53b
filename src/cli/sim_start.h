/* Which game `sim` plays: a new one as its flags describe, or the one in its run file. */
#pragma once

#include "cli/run_options.h"
#include "files/runs/recorder.h"

/* A flag that is not given is NULL, false or NOT_GIVEN, and contradicts no run file. */
typedef struct {
    const char *seed, *level, *run, *mod;
    int difficulty, guest, night, stage;
    bool rocket, no_guards, invulnerable;
} SimFlags;

/* With a run file, it also gives the recorder, which the caller closes whatever the answer. */
bool sim_start(const SimFlags *flags, const Content *content, Game *game, Recorder **recorder,
               Error *error);
