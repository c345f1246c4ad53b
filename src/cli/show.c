#include <limits.h>

#include "base/memory.h"
#include "cli/commands.h"
#include "cli/mod.h"
#include "files/reports/state_print.h"
#include "files/runs/replay.h"

enum { LAST_STEP = -1 };

static bool show_step(Replay *replay, const char *path, int step, Error *error)
{
    int length = replay_length(replay);

    if (step > length)
        return error_set(error, "%s: there is no step %d; the run has %d actions", path, step,
                         length);

    Game *game = memory_new(1, sizeof *game);
    StatePrinter printer = {0};
    bool shown = replay_seek(replay, step == LAST_STEP ? length : step, game, error);

    if (shown)
        state_print(&printer, game);
    state_printer_free(&printer);
    free(game);
    return shown;
}

Status command_show(int argc, char **argv)
{
    const char *path = NULL;
    int step = LAST_STEP;
    const char *mod = NULL;
    const Option options[] = {
        {"step", "N", "the state after N actions, in place of the last", .number = &step,
         .high = INT_MAX},
        mod_option(&mod),
    };
    const Usage usage = {
        "fairhaunt show", "Prints a state of a run file, as sim does.", "RUN", &path, options,
        COUNT_OF(options)};
    Status status;
    Error error;

    if (!options_read(&usage, argc, argv, &status))
        return status;

    Content *content = mod_load(mod, &error);
    Replay *replay = content ? replay_open(path, content, &error) : NULL;
    bool shown = replay && show_step(replay, path, step, &error);

    replay_close(replay);
    content_free(content);
    return shown ? STATUS_YES : refuse("%s", error.message);
}
