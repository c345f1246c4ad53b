/* The turns of the bot's runs that are hardest to read. */
#pragma once

#include "game/game.h"

enum { MOST_CROWDED = 10 };

typedef struct {
    int crowding; /* 0 if no such turn was met */
    Game game;
} Crowd;

typedef struct {
    Crowd worst[MOST_CROWDED];          /* the most crowded first, and one at most from each run */
    Crowd keepers[CREATURE_KIND_COUNT]; /* the worst with each boss, and with the Lodger */
    Crowd guests[GUEST_COUNT];
} Crowds;

/* The bot plays the seeds from 1, with the guests in turn and no flights. To free(). */
Crowds *crowds_find(int runs);
