/* Where the Lodger forms: it cannot be killed, and follows the player through the whole house.
 * creatures/pursuit.h has its turn. */
#pragma once

#include "game/model/flood.h"

/* How far it has to come, from anywhere on the floor. The caller ends the flood. */
Flood lodger_flood(const Game *game);

/* Wakes it, if this is a run and it still sleeps. */
void lodger_wake(Game *game);

/* It forms far from the player, on a floor that has none. */
void lodger_follow(Game *game);

/* It forms again far from the player, unless its blow was the last. */
void lodger_dissolve(Game *game, Creature *lodger);

/* An area has regenerated round it. */
void lodger_hold(Game *game, Creature *lodger);
