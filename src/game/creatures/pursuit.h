/* The Lodger's turn.
 *
 * Its pace is in steps to a hundred turns, and its progress is the pace that it has saved up. Its
 * marks are its reach: the panels beside it, or when it has two steps in hand, as it may in the
 * dark, all those within two. */
#pragma once

#include "game/model/state.h"

/* A level may have any number of Lodgers. */
void pursuit_play(Game *game);
