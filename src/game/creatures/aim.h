/* Marking the panels that a creature strikes in its next turn. */
#pragma once

#include "game/model/state.h"

/* Marks a panel, if the player could ever stand on it. */
void aim_at(const Game *game, Creature *creature, Panel panel);

/* A close blow, if it is beside the player: that panel, and the one that the player has left. */
bool aim_close(const Game *game, Creature *creature);

/* The panels after `from`, as far as the range or the first thing that stops a walker. */
void aim_line(const Game *game, Creature *creature, Panel from, Direction direction, int range);

/* The panels whose panel_span() from the centre is within these bounds. */
void aim_square(const Game *game, Creature *creature, Panel centre, int least_span, int most_span);

/* A broad blow is never a sure one: if its marks cover the player and every step from there, the
 * last of those steps to be marked is spared. */
void aim_leave_a_way(const Game *game, Creature *creature);
