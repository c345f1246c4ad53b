/* A player who does its worst to break the promises. Unlike the bot it sees the whole floor, but it
 * too has nothing to act with but actions. */
#pragma once

#include "game/action.h"
#include "game/model/state.h"

typedef enum {
    MISCHIEF_FLAIL,       /* steps, kicks, sparks and waits at random */
    MISCHIEF_WALL_IN,     /* times its steps so that each chair comes where it would do most harm */
    MISCHIEF_DOUBLE_BACK, /* goes in and out of a door, turning round near the regeneration's edge
                           */
    MISCHIEF_SQUANDER,    /* spends each key at once, on any lock but the one before the stairs */
    MISCHIEF_RANSACK,     /* opens hidden doors and chests, and takes offers: wide chairs first */
    MISCHIEF_BROWSE, /* goes up to an offer and leaves it, for other mischief to be done there */
} Mischief;

typedef struct Saboteur Saboteur;

/* free() ends it. */
Saboteur *saboteur_new(Random random);

/* In PHASE_HOUSE. Returns false if there is no more of that mischief to be done from here. */
bool saboteur_choose(Saboteur *saboteur, const Game *game, Mischief mischief, Action *action);
