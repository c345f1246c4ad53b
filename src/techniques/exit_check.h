/* The exit check: if this panel were blocked, could the player still walk to every target?
 *
 * A wave spreads from the player over a scratch grid of four states:
 *
 *     0  empty, never reached       2  next step
 *     1  current step               3  blocked or visited
 *
 * Walls and the candidate start as 3, and the player as 1. In each wave, every 1 marks its empty
 * north, east, south and west neighbours 2; then 1 becomes 3, and 2 becomes 1.
 *
 *     #####      33333      33333      33333
 *     #@..#      31203      33123      33313      The third wave marks the stairs,
 *     #.#>#      32303      31303      33323      so they are three steps away.
 *     #####      33333      33333      33333
 *
 * The answer is yes once every target has been marked, and no if the 1s run out first. The 1s are
 * kept in a list, so a check costs one visit to each panel however the corridors wind.
 *
 * The check only reads what it is given and keeps nothing, so any number of threads may call it.
 * A grid of up to about 30 x 30 panels needs no heap. */
#pragma once

#include "base/error.h"
#include "base/grid.h"
#include "base/language.h"

C_LINKAGE_BEGIN

/* What a byte of the caller's grid means to the wave. */
typedef enum {
    FOOTING_BLOCKED = 0, /* never marked: walls, chairs, and all outside the grid */
    FOOTING_CROSSED = 1, /* marked, and spreads on: floor, open doorways */
    FOOTING_DEAD_END = 3 /* marked, but spreads no further: stairs, shut doors */
} Footing;

/* A Footing for every byte. Those left out are blocked:
 *
 *     static const Footings FOOTINGS = {{['.'] = FOOTING_CROSSED, ['>'] = FOOTING_DEAD_END}}; */
typedef struct {
    uint8_t of[UINT8_MAX + 1];
} Footings;

/* The start and the targets must be inside the grid. A candidate outside it is `occupied`. */
typedef struct {
    Grid grid;
    const Footings *footings;
    Panel start;            /* counts as reached and spreads, whatever lies there */
    const Panel *candidate; /* the panel to try blocking, or NULL to check the grid as it is */
    const Panel *targets;   /* one on a blocked panel is never reached */
    int target_count;
    /* For a thing that covers several panels: how many more follow `candidate` in its array. They
     * are judged together, since two that are each harmless may close a gap between them. */
    int more_candidates;
    /* The wave spreads eight ways, and slips between two walls that meet at a corner. A game whose
     * diagonal steps may not cut a corner reaches just what four ways do, and leaves this off. */
    bool diagonals;
} ExitQuestion;

static inline int exit_candidate_count(const ExitQuestion *question)
{
    return question->candidate ? 1 + question->more_candidates : 0;
}

static inline bool exit_is_candidate(const ExitQuestion *question, Panel panel)
{
    for (int i = 0; i < exit_candidate_count(question); i++) {
        if (panel_equal(question->candidate[i], panel))
            return true;
    }
    return false;
}

typedef struct {
    bool reachable;
    /* Why not, 1: a candidate is on the start, on a target or on a panel that cannot be
     * crossed. No wave is run. */
    bool occupied;
    /* Why not, 2: the index of the first target that was never marked. Otherwise -1. */
    int cut_off;
    /* How many waves ran. When reachable, the walking distance to the furthest target. */
    int waves;
    /* Why not, 3: the question makes no sense, and exit_validate() says why. No step is told. */
    bool invalid;
} ExitAnswer;

typedef enum {
    EXIT_STEP_BEGAN,  /* always first */
    EXIT_STEP_MARKED, /* `panel` became a 2 in wave `wave`, counting from 1 */
    EXIT_STEP_ENDED   /* always last, with `answer` */
} ExitStepKind;

/* Valid only during the listener's call. exit_trace.h has a listener that keeps the steps. */
typedef struct {
    ExitStepKind kind;
    const ExitQuestion *question;
    int wave;
    Panel panel;
    ExitAnswer answer;
} ExitStep;

typedef struct {
    void (*hear)(void *context, const ExitStep *step);
    void *context;
} ExitListener;

/* Whether a question makes sense. The error names the field. exit_check() makes the same tests,
 * except that it takes the 256 footings on trust. */
bool exit_validate(const ExitQuestion *question, Error *error);

/* The listener may be NULL. */
ExitAnswer exit_check(const ExitQuestion *question, const ExitListener *listener);

C_LINKAGE_END
