/* One contestant on many seeds, on every core. */
#pragma once

#include "balance/idling.h"
#include "balance/playthrough.h"

typedef struct {
    int runs, won, stuck;
    int first_stuck; /* its seed */
    int deaths[FLOOR_COUNT], reached[FLOOR_COUNT];
    int fewest_turns, median_turns, most_turns; /* of the winning runs */
    int within_range;                           /* winning runs of a fitting length */
    int hearts_lost;
    Playthrough sum; /* of its counts */
} Field;

enum { SHORTEST_RUN = 1200, LONGEST_RUN = 3000 };

/* Seeds 1 to `seeds`. */
Field field_play(Contestant contestant, int seeds);

typedef struct {
    int tries, unhurt, gained;
} IdleField;

/* Each way of idling on each seed. */
IdleField field_idle(const Content *content, int seeds);
