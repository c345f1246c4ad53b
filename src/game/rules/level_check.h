/* The exit check, asked of the game's own terrain. */
#pragma once

#include "game/model/level.h"
#include "techniques/exit_check.h"

/* What each Terrain means to the wave. */
extern const Footings TERRAIN_FOOTINGS;

/* Can the player walk to each of a level's doorways, items and stairs, with no door opened? The
 * chair, which must be inside the grid, and the listener may be NULL. */
ExitAnswer level_check(const Level *level, const Panel *chair, const ExitListener *listener);
