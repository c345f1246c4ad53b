#include "files/runs/run_summary.h"

#include "base/memory.h"
#include "files/runs/run_reader.h"

static bool read_end(RunReader *reader, const Content *content, Game *game, Error *error)
{
    RunPlace start = reader->place;

    run_reader_skip_to_last_state(reader);
    while (run_reader_next(reader, error))
        continue;
    if (!error->message[0] && run_reader_game(reader, content, game, error))
        return true;

    /* Only the long way can tell which line is at fault. */
    run_reader_go_to(reader, start);
    return run_reader_finish(reader, content, game, error);
}

bool run_summary_read(const char *path, const Content *content, RunSummary *summary, Error *error)
{
    RunReader reader;
    Game *game = memory_new(1, sizeof *game);
    bool read = run_reader_open(&reader, path, error) && read_end(&reader, content, game, error);

    if (read)
        *summary = (RunSummary){.setup = game->setup,
                                .phase = game->phase,
                                .floor = game->floor.number,
                                .turn = game->turn,
                                .score = game->score,
                                .killer = game->killer,
                                .assisted = reader.assisted};
    run_reader_close(&reader);
    free(game);
    return read;
}
