/* The states that the replay viewer goes through: those of a run file, or those of a way that the
 * search has found. Step 0 is the first state, and step N the state after N actions. */
#pragma once

#include "files/runs/replay.h"
#include "solver/solver.h"
#include "ui/house/world/ghost.h"

typedef struct Reel Reel;

/* Takes the replay over. */
Reel *reel_of_replay(Replay *replay);

/* The answer is copied. */
Reel *reel_of_way(SolverAnswer way);

void reel_free(Reel *reel);

/* These three are as replay.h has them. */
int reel_length(const Reel *reel);
int reel_floor_step(const Reel *reel, int floor);
bool reel_seek(Reel *reel, int step, Game *game, Error *error);

/* The first state of a way. */
const Game *reel_start(const Reel *reel);

/* A way is played by a ghost, and a run by none. */
Ghost reel_ghost(const Reel *reel, int step);
