/* Choosing among creatures: every action is played out on the belief, by the real rules, and then
 * every action after it. */
#pragma once

#include "bot/errand.h"
#include "game/action.h"
#include "game/model/flood.h"

enum { LOOKAHEAD_TURNS = 2 };

typedef enum {
    CAUTION_NONE,
    CAUTION_BODIES, /* it goes round creatures, but ignores their marks */
    CAUTION_FULL,
} Caution;

typedef struct {
    const Game *game; /* only for what its screen shows: the shadows of the next chair */
    Errand errand;
    Flood *to_goal;
    Caution caution;
    Game *futures; /* the belief, and room for one more game a turn */
} Outlook;

Action lookahead_choose(const Outlook *outlook);
