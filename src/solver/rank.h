/* The few states that a beam keeps for one turn, the cheapest first.
 *
 * No two of them are in one niche. Without that rule, a rank fills
 * with small variations of one idea, and they all fail together. */
#pragma once

#include "game/model/state.h"

enum { RANK_MOST_WIDTH = 48 };

/* How a state was come to: by an action, from a place in the rank before. */
typedef struct {
    uint8_t from, action;
} Link;

typedef struct {
    Game *game;
    Link link;
    uint32_t niche;
    int estimate;
    int cost; /* by which it is ranked */
} Node;

/* All zero is an empty one. Emptied by its count, it keeps its games for use again. */
typedef struct {
    int count;
    Node nodes[RANK_MOST_WIDTH + 1]; /* the one after the last is spare */
} Rank;

/* The spare node, with a copy of the game in it. */
Node *rank_spare(Rank *rank, const Game *game);

/* Gives the spare node its place, if it has earned one. Returns false if it or another was lost. */
bool rank_admit(Rank *rank, int width);

void rank_free(Rank *rank);
