/* Can a level be finished, in whatever order its keys are spent?
 *
 * Every target must be reached by walking, and every boss by walking and kicking chairs. A hidden
 * door costs nothing, so only the locks leave a choice, and all that a choice leaves behind is the
 * set of those that are open. The search visits each such set once.
 *
 * Where the goal is to clear the level, every creature that can be beaten counts as a boss.
 *
 * A lock "matters" if it joins two parts of the level that both hold something. Any other can only
 * waste a key, and one such is as good as another, so they are counted and not searched. */
#pragma once

#include "game/model/content.h"
#include "game/model/level.h"

enum { MOST_LOCKS_SEARCHED = 16 };

typedef enum {
    LEVEL_PASSES,
    LEVEL_WALLED_OFF,    /* something is out of reach even with every door open */
    LEVEL_LOCKED_OUT,    /* or once the keys have gone in the verdict's order */
    LEVEL_TOO_MANY_LOCKS /* over MOST_LOCKS_SEARCHED of them matter, so there is no answer */
} LevelOutcome;

typedef struct {
    LevelOutcome outcome;
    int locks_that_matter; /* 0 if there was nothing to search for */
    Panel cut_off;         /* the first target that is not reached, or else the first boss */
    bool is_boss;

    /* The locks that were opened: in the order that fails, or else in the first that was tried. */
    Panel order[MAX_LEVEL_ITEMS];
    int order_count;
} LevelVerdict;

/* The content says which creatures are bosses. The chair may be NULL; it is laid first, if its
 * panel is floor. */
LevelVerdict level_search_locks(const Level *level, const Content *content, const Panel *chair);
