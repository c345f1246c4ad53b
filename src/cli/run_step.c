#include "cli/run_step.h"

#include "files/runs/replay.h"

bool run_step_read(const char *path, int step, const Content *content, Game *game, Error *error)
{
    Replay *replay = replay_open(path, content, error);

    if (!replay)
        return false;

    int length = replay_length(replay);
    bool read = step <= length ? replay_seek(replay, given_or(step, length), game, error)
                               : error_set(error, "%s: there is no step %d; the run has %d actions",
                                           path, step, length);

    replay_close(replay);
    return read;
}
