/* Which game `sim` plays or `solve` wins: a new one as the flags describe, or that of a run file.
 */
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

/* The same, but a run file must exist, and is only read: at a step, or NOT_GIVEN for its last. */
bool sim_start_unrecorded(const SimFlags *flags, int step, const Content *content, Game *game,
                          Error *error);
