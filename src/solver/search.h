/* One search from one state: it sends out beams, flies the flights between them, and goes back when
 * one is stuck. */
#pragma once

#include "solver/goal.h"
#include "solver/line.h"

typedef struct Search Search;

/* It never gives up by itself, unless there is nothing left to try. */
typedef enum { SEARCH_GOING, SEARCH_ARRIVED, SEARCH_HOPELESS } SearchStatus;

Search *search_new(void);
void search_free(Search *search);

/* From a copy of the game. Unless the goal is to escape, it goes on from floor to floor. */
void search_begin(Search *search, const Game *game, Goal goal);

/* Tries one action. */
SearchStatus search_try(Search *search);

/* The way so far, and the whole of it on arriving. */
const Line *search_line(const Search *search);

int search_floor(const Search *search);

/* The furthest that it has got, from 0 to 99. */
int search_percent(const Search *search);
