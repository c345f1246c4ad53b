/* Real games, for the rows that need one. */
#pragma once

#include "game/game.h"

/* Begins an invulnerable run on normal difficulty. */
void bench_begin_run(Game *game, const Content *content, int seed);
