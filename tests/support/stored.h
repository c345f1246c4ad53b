/* Games as JSON, for tests of what is stored. */
#pragma once

#include <jansson.h>

#include "game/game.h"

/* A game's state, sharing nothing with any other. The caller owns it. */
json_t *stored_state(const Game *game);

/* Begins a run on any floor, holding the candle and each relic whose bit is set. */
void begin_on_floor(Game *game, const Content *content, const Setup *setup, int floor,
                    uint64_t relics);
