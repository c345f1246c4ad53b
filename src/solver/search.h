/* One search from one state: it sends out beams, flies the flights between them, and goes back when
 * one is stuck. */
#pragma once

#include "solver/goal.h"
#include "solver/line.h"

typedef struct Search Search;

/* It gives up only on a blow that nothing avoids, or after beginning again many times. */
typedef enum { SEARCH_GOING, SEARCH_ARRIVED, SEARCH_HOPELESS } SearchStatus;

Search *search_new(void);
void search_free(Search *search);

/* From a copy of the game, in any phase. */
void search_begin(Search *search, const Game *game, Goal goal);

/* Tries one action. */
SearchStatus search_try(Search *search);

/* The way so far, and the whole of it on arriving. */
const Line *search_line(const Search *search);

/* The highest that it has come to. */
int search_floor(const Search *search);
