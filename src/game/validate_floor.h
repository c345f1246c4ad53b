/* The part of game_validate() that looks at the map. */
#pragma once

#include "base/error.h"
#include "game/model/state.h"

/* One area with no doors. */
bool validate_level_floor(const Floor *floor, Error *error);

/* Areas in rings of wall, all joined by doors that agree on both sides, and one with the stairs. */
bool validate_generated_floor(const Floor *floor, Error *error);
