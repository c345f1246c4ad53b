/* The rest of promise 3: a room comes back according to how it was left, and nothing pays twice
 * for going in and out of its door. The room is counted here, and game/model/comeback.h is never
 * asked. */
#pragma once

#include "game/model/state.h"
#include "verify/breach.h"

/* Checks one area, by number, across one action on one floor. regeneration.h counts the gift. */
Breach verify_comeback(const Game *before, const Game *after, int number);
