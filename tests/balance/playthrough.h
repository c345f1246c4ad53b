/* One whole run by a bot, with hearts at stake, and what the report wants to know of it. */
#pragma once

#include "game/game.h"

enum { STUCK_TURNS = 10000, NEAR_STEPS = 3, NO_RELIC = -1 };

typedef struct {
    const Content *content;
    Difficulty difficulty;
    bool reckless;
    int relic; /* held from the start, or NO_RELIC */
    bool invulnerable;
} Contestant;

typedef struct {
    bool won, stuck;
    int floor; /* where it ended */
    int turns, dark_turns;
    int least_wax;
    int relics;
    int near_turns;   /* that began with a lit creature within NEAR_STEPS */
    int useful_turns; /* of those: some step or kick would have had a chair hurt or stun one */
    int chairs_fallen, chairs_refused; /* of the countdown's; refused to keep a route */
    int floor_turns[FLOOR_COUNT];
    int hearts_lost_to[CREATURE_KIND_COUNT];
} Playthrough;

void playthrough_begin(Game *game, const Contestant *contestant, int seed);
Playthrough playthrough_play(const Contestant *contestant, int seed);
