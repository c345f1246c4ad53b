/* Playing a small level by letters, and checking it against a picture. */
#pragma once

#include "game/model/creature.h"
#include "support/check.h"
#include "support/games.h"

/* n e s w step, N E S W throw a spark, and a full stop waits. Each must cost a turn. */
void play(Game *game, const char *moves);

/* The top left of the floor, a line a row: terrain, then '*' for a mark, 'i' for an item, 'c' for a
 * creature, and '@' for the player, who is '!' when on a mark. */
void assert_picture(const Game *game, const char *rows);

void assert_event(const Game *game, EventType type);
void assert_no_event(const Game *game, EventType type);

void assert_hearts_lost(const Game *game, int hearts);

/* A level in which the next step brings a chair of this kind. Its creatures are skittles: they have
 * SKITTLE_HEALTH, and are too stunned to move. */
enum { SKITTLE_HEALTH = 9 };
Game *skittles(ChairKind next, const char *level);

/* The health that each skittle has lost, as a digit, in reading order. */
void assert_wounds(const Game *game, const char *digits);
