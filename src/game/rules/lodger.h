/* Where the Lodger forms: it cannot be killed, and follows the player through the whole house.
 * creatures/pursuit.h has its turn. */
#pragma once

#include "game/model/flood.h"

enum { LODGER_WARNING_TURNS = 10 };

/* Starts the count, on a floor that has just been entered. */
void lodger_expect(Game *game);

/* Once a turn. At zero it comes up the stairs, in the start room. A spent candle cuts the count
 * short. */
void lodger_count_down(Game *game);

/* It forms again far from the player, unless its blow was the last. */
void lodger_dissolve(Game *game, Creature *lodger);

/* The player has left it in a trap. */
void lodger_hold(Game *game, Creature *lodger);

/* The trap has rearranged round it. In the last fight that counts against it, and it breaks out at
 * once, unless that was the last time needed. */
void lodger_shut_in(Game *game, Creature *lodger);

/* The last boss has fallen. The Lodger bars the stairs in its place, and keeps close from now on.
 */
void lodger_begin_last_fight(Game *game);

/* 0 outside the last fight, and in it 1, and one more for each time that it has been shut in. */
int lodger_fury(const Game *game);
