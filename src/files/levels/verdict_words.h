/* Why a level does not pass, in the words that `check`, a game and the editor all use. */
#pragma once

#include "base/error.h"
#include "game/levels/level_locks.h"

/* A clause with no full stop, such as "the key at 3,1 is cut off". The level must not have passed.
 */
Error verdict_words(const Level *level, const LevelVerdict *verdict);
