/* The commands, one a file. Each takes the arguments from its own name on. */
#pragma once

#include "cli/options.h"
Status command_check(int argc, char **argv);
Status command_map(int argc, char **argv);
Status command_rocket(int argc, char **argv);
Status command_verify(int argc, char **argv);
Status command_sim(int argc, char **argv);
Status command_solve(int argc, char **argv);
Status command_show(int argc, char **argv);
Status command_play(int argc, char **argv);
