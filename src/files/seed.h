/* A seed is a number or any word, kept as text. These fill in a Setup's. */
#pragma once

#include "base/error.h"
#include "game/model/state.h"

/* Refuses text that is empty, too long or not UTF-8, since a stored run could not keep it. */
bool seed_set(Setup *setup, const char *text, Error *error);

/* A number from the clock, short enough to read out to a friend. */
void seed_draw(Setup *setup);
