/* What a list of runs shows of each, found without loading the whole file. */
#pragma once

#include "base/error.h"
#include "files/runs/run_marks.h"
#include "game/model/state.h"

typedef struct {
    Setup setup;
    Phase phase;
    int floor, turn, score;
    CreatureKind killer; /* in PHASE_DEAD */
    RunMarks marks;
} RunSummary;

/* Reads from the file's last whole state onwards, so damage before that goes unnoticed until the
 * run is opened. */
bool run_summary_read(const char *path, const Content *content, RunSummary *summary, Error *error);

static inline bool run_is_unfinished(const RunSummary *run)
{
    return run->phase == PHASE_HOUSE || run->phase == PHASE_ROCKET;
}

/* Whether Continue may take it up: a whole run that the player began, and has not finished. */
bool run_awaits_player(const RunSummary *run);

/* True if a glance at the file, with no parsing, shows that it does not await the player. That is
 * many times quicker than its summary, which must decide if the answer is false. */
bool run_is_plainly_past(const char *path);
