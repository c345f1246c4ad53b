#include "files/runs/run_summary.h"

#include <string.h>

#include "base/memory.h"
#include "files/runs/run_reader.h"

bool run_summary_read(const char *path, const Content *content, RunSummary *summary, Error *error)
{
    RunReader reader;
    Game *game = memory_new(1, sizeof *game);
    bool read = run_reader_open(&reader, path, error) &&
                run_reader_finish_soon(&reader, content, game, error);

    if (read)
        *summary = (RunSummary){.setup = game->setup,
                                .phase = game->phase,
                                .floor = game->floor.number,
                                .turn = game->turn,
                                .score = game->score,
                                .killer = game->killer,
                                .marks = run_marks_with_setup(reader.marks, &game->setup)};
    run_reader_close(&reader);
    free(game);
    return read;
}

bool run_awaits_player(const RunSummary *run)
{
    return run_is_unfinished(run) && run->setup.mode == MODE_RUN && !run->marks.by_sim;
}

bool run_is_plainly_past(const char *path)
{
    /* As the recorder writes them. A seed cannot pass for one, since its quotes are escaped. */
    static const char *const SIGNS[] = {
        "\"phase\":\"dead\"",
        "\"phase\":\"won\"",
        "\"setup\":{\"mode\":\"level\"",
        "\"setup\":{\"mode\":\"stage\"",
        "\"by_sim\":true",
        "\"invulnerable\":true",
    };
    RunReader reader;
    Error error;
    const char *state = NULL;
    bool past = false;

    if (run_reader_open(&reader, path, &error)) {
        run_reader_skip_to_last_state(&reader);
        state = run_reader_skim(&reader);
    }
    for (int i = 0; state && !past && i < COUNT_OF(SIGNS); i++)
        past = strstr(state, SIGNS[i]) != NULL;
    run_reader_close(&reader);
    return past;
}
