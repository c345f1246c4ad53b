/* Two bare rooms of a run, for tests of doors. The start room is on the left, and the player stands
 * in its doorway, so "e" leaves it. No chair falls, no Lodger comes, and nobody moves in. */
#pragma once

#include "support/scene.h"

Game *two_rooms(void);

/* A panel of the start room, counted from its corner. */
Panel in_first_room(const Game *game, int x, int y);

/* As play(), with the countdown kept from running out. */
void walk(Game *game, const char *moves);

/* Stands so many chairs in a row of the start room, clear of its doors. */
void stand_chairs(Game *game, int count);

/* A native creature there, too stunned to move. */
Creature *lodge(Game *game, CreatureKind kind);

/* From the start room's doorway, until it has rearranged; and back to that doorway. */
Comeback go_away(Game *game);
void come_back(Game *game);
