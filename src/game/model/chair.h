/* Questions about chairs: those that stand, and the one that is coming. */
#pragma once

#include "game/model/state.h"

enum { LEAST_SET = 3 }; /* below which no chair is scrapped */

static inline const ChairRules *chair_rules(const Game *game, ChairKind kind)
{
    return &game->content->chairs[kind];
}

static inline Chair chair_plain(Panel at)
{
    return (Chair){CHAIR_PLAIN, at, .other = at};
}

static inline bool chair_is_wide(Chair chair)
{
    return !panel_equal(chair.at, chair.other);
}

/* The chair that the terrain has on a panel. Any other panel gets a plain one. */
Chair chair_at(const Game *game, Panel panel);

/* The way in which chairs fall, from a player who faces this way. */
Direction chair_way(const Game *game, Direction facing);

/* Where the next chair of the queue would come down, going a way from a panel. A
 * wide one lies across the way, to the right by choice, or else along it. */
Chair chair_coming(const Game *game, Panel from, Direction way);

/* How many chairs a count for each kind comes to. */
static inline int chairs_in(const int counts[CHAIR_KIND_COUNT])
{
    int total = 0;

    for (ChairKind kind = 0; kind < CHAIR_KIND_COUNT; kind++)
        total += counts[kind];
    return total;
}
