/* The countdown, and the chair that falls when it runs out. */
#pragma once

#include "game/model/state.h"

/* Lowers the countdown, and at zero drops the next chair in front of the player. */
void fall_count_down(Game *game);

void fall_draw_countdown(Game *game);
