#include <limits.h>

#include "base/memory.h"
#include "cli/commands.h"
#include "cli/mod.h"
#include "cli/run_step.h"
#include "files/reports/state_print.h"

Status command_show(int argc, char **argv)
{
    const char *path = NULL;
    int step = NOT_GIVEN;
    const char *mod = NULL;
    const Option options[] = {
        {"step", "N", "the state after N actions, in place of the last", .number = &step,
         .high = INT_MAX},
        mod_option(&mod),
    };
    const Usage usage = {"fairhaunt show",
                         "Prints a state of a run file, as sim does.",
                         "RUN",
                         &path,
                         options,
                         .option_count = COUNT_OF(options)};
    Status status;
    Error error;

    if (!options_read(&usage, argc, argv, &status))
        return status;

    Content *content = mod_load(mod, &error);
    Game *game = memory_new(1, sizeof *game);
    StatePrinter printer = {0};
    bool shown = content && run_step_read(path, step, content, game, &error);

    if (shown)
        state_print(&printer, game);
    state_printer_free(&printer);
    free(game);
    content_free(content);
    return shown ? STATUS_YES : refuse("%s", error.message);
}
