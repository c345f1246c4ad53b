/* The exit check of a level with shut doors, as it is shown: in rounds. The wave spreads from the
 * player; a door that it has reached is opened; and it spreads from the player again. */
#pragma once

#include "game/levels/level_locks.h"
#include "techniques/exit_check.h"

/* Opens the hidden doors that a round has reached or, if there are none, the next lock of the
 * verdict's order, until a round reaches every target or no door is left. The answer is the last
 * round's, with the waves of all. The listener hears each round as a check of its own. The chair
 * and the listener may be NULL. */
ExitAnswer level_check_rounds(const Level *level, const Panel *chair, const LevelVerdict *verdict,
                              const ExitListener *listener);
