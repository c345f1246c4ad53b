/* One contestant on many seeds, on every core. */
#pragma once

#include "balance/idling.h"
#include "balance/playthrough.h"

typedef struct {
    int runs, won, stuck;
    int first_stuck; /* its seed */
    int deaths[FLOOR_COUNT], reached[FLOOR_COUNT];
    int median_turns, median_lull, median_choices, median_purchases; /* of the winning runs */
    int median_last_fight;
    int last_fight_deaths; /* which are no floor's */
    double
        kinds_shared; /* the part of the kinds that one winning run meets, that the next does too */
    Counts sum;
} Field;

/* Seeds 1 to `seeds`. */
Field field_play(Contestant contestant, int seeds);

typedef struct {
    int tries, unhurt, gained;
} IdleField;

/* Each way of idling on each seed. */
IdleField field_idle(const Content *content, int seeds);
