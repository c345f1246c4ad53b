/* A beam search in the house: of all the unhurt states one turn on, it keeps the few that look
 * best, and goes on from those. */
#pragma once

#include "solver/goal.h"
#include "solver/line.h"

typedef struct Beam Beam;

/* How one attempt differs from another. */
typedef struct {
    int width;       /* states kept, 1 to RANK_MOST_WIDTH */
    int patience;    /* turns with no new best estimate, after which it is stuck */
    int target;      /* an estimate at which it rests */
    int noise;       /* the most that chance adds to a state's cost */
    int thrift;      /* how much the player's means count, in per cent */
    ChairKind fancy; /* see means_of() */
    bool fussy;      /* states differ if their creatures do */
    bool thorough;   /* see chore_choose() */
    Random random;
} Attempt;

typedef enum {
    BEAM_GOING,
    BEAM_ARRIVED,  /* at the goal */
    BEAM_RESTING,  /* all is well, but it needs to begin again from where it has got to */
    BEAM_STUCK,    /* every state that it kept gets hurt, or gets nowhere */
    BEAM_HOPELESS, /* it kept every state, and all get hurt */
} BeamStatus;

Beam *beam_new(void);
void beam_free(Beam *beam);

/* From a copy of a game in PHASE_HOUSE. */
void beam_begin(Beam *beam, const Game *game, Goal goal, Attempt attempt);

/* Tries one action. Once it is no longer BEAM_GOING, it must be begun again. */
BeamStatus beam_try(Beam *beam);

/* Adds the actions that lead to the goal, or else to the best state that it has seen. Returns that
 * state's estimate. */
int beam_retrace(const Beam *beam, Line *line);
