/* Tries every way of playing a small level, the shortest first. */
#pragma once

#include "game/game.h"

enum { MOST_SEARCHED_TURNS = 40 };

/* Whether the action that has just been taken is one that the searcher would not take. */
typedef bool Scruple(const Game *game, Action action);

/* Looks for a win with no blow taken, within so many turns. The moves come as play() takes them.
 * It fails the test rather than give up, so false means that there is none. States that differ
 * only in a little wax count as one. The scruple may be NULL. */
bool search_for_win(const Game *start, int turns, Scruple *scruple,
                    char moves[MOST_SEARCHED_TURNS + 1]);
