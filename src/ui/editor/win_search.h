/* "Can it be won?": the search of `solve`, a little in each frame, and the way that it finds. */
#pragma once

#include "base/error.h"
#include "solver/solver.h"

/* Starts zeroed. */
typedef struct {
    Solver *solver; /* while it is searching */
    bool has_answer;
    Panel *way; /* where the player is at first and after each action; NULL if none was found */
    int way_length;
} WinSearch;

/* The game is copied. */
void win_search_begin(WinSearch *search, const Game *game);

/* Stops it, and forgets its answer. */
void win_search_end(WinSearch *search);

/* A frame's share. */
void win_search_work(WinSearch *search);

/* How far it has got, or what it found. Empty if it has not been asked. */
Error win_search_words(const WinSearch *search);
