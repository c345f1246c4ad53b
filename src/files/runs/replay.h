/* Reading a run file at any step. It applies patches and never runs the rules, takes no lock and
 * writes nothing. Step 0 is the first state, and step N the state after N actions. */
#pragma once

#include <limits.h>

#include "base/error.h"
#include "game/model/state.h"

typedef struct Replay Replay;

/* Reads the whole file once, in linear time. NULL on damage, which is "FILE:LINE: cause". */
Replay *replay_open(const char *path, const Content *content, Error *error);
void replay_close(Replay *replay); /* may be NULL */

typedef enum { REPLAY_READING, REPLAY_WHOLE, REPLAY_DAMAGED } ReplayStatus;

/* A slice takes well under a frame. */
enum { REPLAY_SLICE = 64 << 10, REPLAY_ALL = INT_MAX };

/* replay_open() in slices: begin, and read so many bytes at a time while the answer is
 * REPLAY_READING. Until it is REPLAY_WHOLE, the replay can only be closed. */
Replay *replay_begin(const char *path, const Content *content, Error *error);
ReplayStatus replay_read(Replay *replay, int bytes, Error *error);

/* The last step: the number of actions. */
int replay_length(const Replay *replay);

/* The first step on a floor, from 1; or -1 if the run never came there. */
int replay_floor_step(const Replay *replay, int floor);

/* Fills in `game`, with that step's events. The step must be from 0 to replay_length(). The next
 * step costs one patch, and any other a few hundred at most. */
bool replay_seek(Replay *replay, int step, Game *game, Error *error);
