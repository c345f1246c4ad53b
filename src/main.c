#include <string.h>

#include "cli/commands.h"
#include "platform/console.h"
#include "platform/process.h"

static const struct {
    const char *name;
    Status (*run)(int argc, char **argv);
} SUBCOMMANDS[] = {
    {"check", command_check},   {"map", command_map},
    {"sim", command_sim},       {"show", command_show},
    {"solve", command_solve},   {"verify", command_verify},
    {"rocket", command_rocket}, {NULL, NULL},
};

static Status run_command(int argc, char **argv)
{
    for (int i = 0; argc > 1 && SUBCOMMANDS[i].name; i++) {
        if (strcmp(argv[1], SUBCOMMANDS[i].name) == 0)
            return SUBCOMMANDS[i].run(argc - 1, argv + 1);
    }
    return command_play(argc, argv);
}

int main(int argc, char **argv)
{
    if (!process_begin())
        return (int)refuse("a standard stream is closed, and nothing can stand in for it");

    Status status = run_command(argc, argv);
    Error error;

    /* A result that did not get out is a failure, whatever the command made of it. */
    if (!console_finish(&error))
        status = refuse("%s", error.message);
    if (status == STATUS_BAD_INPUT)
        process_show_failure(console_last_told());
    return (int)status;
}
