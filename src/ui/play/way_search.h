/* A question to the solver, worked on between frames. All zeros is one that has not been asked. */
#pragma once

#include "files/runs/replay.h"
#include "solver/solver.h"
#include "ui/play/game_plan.h"

typedef enum { WAY_UNASKED, WAY_SEARCHING, WAY_FOUND, WAY_NOT_FOUND, WAY_FAILED } WayStatus;

typedef struct {
    WayStatus status;
    Error error;    /* in WAY_FAILED: the run or the level could not be read */
    Replay *past;   /* of a way out, which is read before the solver is asked */
    Solver *solver; /* has the answer in WAY_FOUND */
} WaySearch;

/* The way out of the death that a run file ends in. */
void way_search_ask_way_out(WaySearch *search, const char *run_file, const Content *content);

/* An unhurt win of the plan's game, from its start. */
void way_search_ask_win(WaySearch *search, const GamePlan *plan, const Content *content);

/* Works for about half a frame, if it is in WAY_SEARCHING. */
void way_search_work(WaySearch *search);

/* It never falls. */
int way_search_percent(const WaySearch *search);

/* Cancels it or lets its answer go, and leaves it unasked. */
void way_search_drop(WaySearch *search);
