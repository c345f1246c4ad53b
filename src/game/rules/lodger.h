/* Where the Lodger forms: it cannot be killed, and follows the player through the whole house.
 * creatures/pursuit.h has its turn. */
#pragma once

#include "game/model/flood.h"

enum { LODGER_WARNING_TURNS = 10 };

/* How far it has to come, from anywhere on the floor. The caller ends the flood. */
Flood lodger_flood(const Game *game);

/* Starts the count, on a floor that has just been entered. */
void lodger_expect(Game *game);

/* Once a turn. At zero it comes up the stairs, in the start room. A spent candle cuts the count
 * short. */
void lodger_count_down(Game *game);

/* It forms again far from the player, unless its blow was the last. */
void lodger_dissolve(Game *game, Creature *lodger);

/* A trap has shut on it, or rearranged round it. */
void lodger_hold(Game *game, Creature *lodger, EventType why);
