/* Any bytes, as a run file. One that opens must seek to any step, print, and play on. */
#include <stdio.h>

#include "files/data_folder.h"
#include "files/runs/replay.h"
#include "files/runs/run_summary.h"
#include "fuzz/fuzz.h"
#include "support/games.h"

static Game game;

static void seek(Replay *replay, int step)
{
    Error error = {""};

    fuzz_require(replay_seek(replay, step, &game, &error), "it opened, and then: %s",
                 error.message);
}

static void try_run(const char *path, Random random)
{
    Error error;
    Error summary_error;
    RunSummary summary;
    bool summarised = run_summary_read(path, test_content(), &summary, &summary_error);
    Replay *replay = replay_open(path, test_content(), &error);

    if (!summarised)
        fuzz_check_refusal(path, &summary_error);
    if (!replay) {
        fuzz_check_refusal(path, &error);
        return;
    }
    seek(replay, random_between(&random, 0, replay_length(replay)));
    seek(replay, replay_length(replay));
    replay_close(replay);
    fuzz_require(summarised && summary.turn == game.turn && summary.phase == game.phase,
                 "its summary is not of its last state");
    fuzz_check_storable(&game);
    fuzz_play(&game, &random, 60);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FILE *file = tmpfile();
    Path path;

    fuzz_require(file && fwrite(data, 1, size, file) == size && fflush(file) == 0,
                 "no temporary file");
    snprintf(path.text, sizeof path.text, "/dev/fd/%d", fileno(file));
    try_run(path.text, fuzz_stream(data, size));
    fclose(file);
    return 0;
}
