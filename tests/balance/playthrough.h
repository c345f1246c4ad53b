/* One whole run by a bot, with hearts at stake, and what the report wants to know of it. */
#pragma once

#include "bot/bot.h"
#include "game/game.h"

enum { STUCK_TURNS = 10000, NEAR_STEPS = 3, QUIET_STEPS = 5 };

/* One thing more than a run begins with. */
typedef struct {
    enum { GIFT_NONE, GIFT_RELIC, GIFT_CHAIRS } kind;
    int which; /* the Relic, or the ChairKind that GIFT_CHAIR_COUNT plain chairs become */
} Gift;

enum { GIFT_CHAIR_COUNT = 2 };

typedef struct {
    const Content *content;
    Setup setup; /* all but the seed */
    Temper temper;
    bool skips_flights;
    Gift gift;
} Contestant;

/* Nothing but ints, so that runs can be added up. */
typedef struct {
    int turns, dark_turns, bright_turns;
    int quiet_turns;  /* with no creature but the Lodger within QUIET_STEPS */
    int marked_turns; /* with any other's mark on or beside the player */
    int near_turns;   /* that began with a lit creature within NEAR_STEPS */
    int useful_turns; /* of those: some step or kick would have had a chair hurt or stun one */
    int lodger_turns; /* with the Lodger within QUIET_STEPS */
    int chairs_fallen, chairs_refused; /* of the countdown's; refused to keep a route */
    int choices, purchases, relics;
    int wounds, wounds_by[HARM_COUNT];
    int regenerations, comebacks[COMEBACK_COUNT];
    int runs_with[COMEBACK_COUNT];
    int last_fight_turns, last_fight_hearts; /* from its start on; no other count includes it */
    int met[CREATURE_KIND_COUNT];            /* 1 if it was seen */
    int floor_turns[FLOOR_COUNT];
    int hearts_lost, hearts_lost_to[CREATURE_KIND_COUNT];
} Counts;

typedef struct {
    bool won, stuck;
    bool in_last_fight; /* as it ended */
    int floor;          /* where it ended */
    int longest_lull;
    Counts counts;
} Playthrough;

void playthrough_begin(Game *game, const Contestant *contestant, int seed);
Playthrough playthrough_play(const Contestant *contestant, int seed);
