/* The Lodger, who cannot be killed, and who follows the player through the whole house.
 *
 * Its pace is in steps to a hundred turns. Its `timer` saves up the fractions, and its `tally` is
 * the whole steps of its next turn. Its marks are its reach: the panels beside it, or when it has
 * two steps in hand, as it may in the dark, all those within two. */
#pragma once

#include "game/model/state.h"

/* Wakes it, if this is a run and it still sleeps. */
void lodger_wake(Game *game);

/* It forms far from the player, on a floor that has none. */
void lodger_follow(Game *game);

/* It forms again far from the player. */
void lodger_dissolve(Game *game, Creature *lodger);

/* An area has regenerated round it. */
void lodger_hold(Game *game, Creature *lodger);

/* Its turn. A level may have any number of them. */
void lodgers_act(Game *game);
