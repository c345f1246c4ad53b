#include "bench/runs.h"

#include <stdio.h>

void bench_begin_run(Game *game, const Content *content, int seed)
{
    Setup setup = {.mode = MODE_RUN, .difficulty = DIFFICULTY_NORMAL, .invulnerable = true};

    snprintf(setup.seed, sizeof setup.seed, "%d", seed);
    game_begin_run(game, content, &setup);
}
