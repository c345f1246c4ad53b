/* Chairs: the countdown and the fall. kick.h sends them sliding. */
#pragma once

#include "game/model/state.h"

/* Whether a step to this panel lowers the countdown: in a boss's room, a retraced one does not. */
bool chair_step_counts(const Game *game, Panel to);

/* Lowers the countdown, and at zero drops a chair in front of the player. */
void chair_count_down(Game *game);

void chair_draw_countdown(Game *game);

/* Hurts and stuns the creatures on and round the panel where a chair comes down. Returns whether
 * there were any. */
bool chair_crash(Game *game, Panel at);

/* A boss puts a chair down, through the gate. Nothing comes of a refused one. */
void chair_set(Game *game, Panel at);

void chair_shatter(Game *game, Panel chair);

/* A creature eats a chair, or tidies it away. */
void chair_take(Game *game, Panel chair, CreatureKind taker);
