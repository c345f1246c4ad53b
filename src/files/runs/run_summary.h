/* What a list of runs shows of each, found without loading the whole file. */
#pragma once

#include "base/error.h"
#include "game/model/state.h"

typedef struct {
    Setup setup;
    Phase phase;
    int floor, turn, score;
    CreatureKind killer; /* in PHASE_DEAD */
    bool assisted;
} RunSummary;

/* Reads from the file's last whole state onwards, so damage before that goes unnoticed until the
 * run is opened. */
bool run_summary_read(const char *path, const Content *content, RunSummary *summary, Error *error);
