/* What the fuzz targets share. Each target is one file that defines the entry point below.
 *
 * With FAIRHAUNT_FUZZ it is linked with libFuzzer. Otherwise it is linked with replay.c, as an
 * ordinary test of its seeds and of the inputs in cases/ that once found a fault. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "game/game.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Ends the program with a finding, unless it holds. */
void fuzz_require(bool holds, const char *format, ...) PRINTF_LIKE(2, 3);

/* A refusal must name the file, and go on to a cause. */
void fuzz_check_refusal(const char *name, const Error *error);

/* A stream that depends on the input alone, for the choices that the input does not make. */
Random fuzz_stream(const uint8_t *data, size_t size);

/* The game prints, and reads back from its JSON as the same game. */
void fuzz_check_storable(const Game *game);

/* Plays one action, which must leave a valid state, and the same one if it did not apply. */
void fuzz_act(Game *game, Action action);

/* Plays a mix of the bots' actions and random ones, and checks that the result can be stored. */
void fuzz_play(Game *game, Random *random, int actions);
