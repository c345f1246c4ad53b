#include <string.h>

#include "cli/commands.h"
#include "platform/process.h"

static const struct {
    const char *name;
    Status (*run)(int argc, char **argv);
} SUBCOMMANDS[] = {
    {"check", command_check},
    {"map", command_map},
    {"sim", command_sim},
    {"show", command_show},
    {"verify", command_verify},
    {"rocket", command_rocket},
    {NULL, NULL},
};

int main(int argc, char **argv)
{
    if (!process_begin())
        return (int)refuse("a standard stream is closed, and nothing can stand in for it");
    for (int i = 0; argc > 1 && SUBCOMMANDS[i].name; i++) {
        if (strcmp(argv[1], SUBCOMMANDS[i].name) == 0)
            return (int)SUBCOMMANDS[i].run(argc - 1, argv + 1);
    }
    return (int)command_play(argc, argv);
}
