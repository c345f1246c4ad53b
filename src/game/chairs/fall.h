/* The countdown, and the chair that falls when it runs out. */
#pragma once

#include "game/model/state.h"

/* Lowers the countdown, and at zero drops the next chair in front of the player. */
void fall_count_down(Game *game);

void fall_draw_countdown(Game *game);

/* The player picks up a chair, which is the next to fall, and soon. */
void fall_lift(Game *game, Panel at);

/* For a spark's wax, the next chair falls at once where the spark would end. The countdown begins
 * again. Returns false, having told why, if that costs no turn. */
bool fall_conjure(Game *game, Direction way);
