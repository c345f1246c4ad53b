/* Levels made from text, and compared. */
#pragma once

#include "game/model/level.h"

/* The text must be a level. Free it with level_free(). */
Level parsed(const char *text);

/* In every word, number and panel, whatever the order of their items and creatures. */
bool same_level(const Level *a, const Level *b);
