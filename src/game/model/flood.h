/* Walking distances from one panel, worked out only as far as they are asked for.
 *
 * Whoever wants to reach that panel walks downhill. A flood reads the terrain as it spreads, and
 * knows nothing of creatures. */
#pragma once

#include "game/model/state.h"

enum { FLOOD_FAR = UINT16_MAX };

/* Which terrain a flood spreads over. */
typedef struct {
    bool over[UINT8_MAX + 1];
} Ways;

extern const Ways WAYS_FLOOR;    /* a creature's: it keeps to its room */
extern const Ways WAYS_WALKING;  /* the player's */
extern const Ways WAYS_SMASHING; /* the Lodger's: through chairs too */

typedef struct {
    const Floor *floor;
    const Ways *ways;
    Box box;
    Panel *reached;  /* nearest first */
    uint16_t *steps; /* for each panel of the box */
    int reached_count, spread_count;
} Flood;

/* It stays within the box, which must hold the start. The start may be any terrain. */
Flood flood_begin(const Floor *floor, const Ways *ways, Box box, Panel start);
void flood_end(Flood *flood);

/* FLOOD_FAR if there is no way. */
int flood_steps(Flood *flood, Panel panel);

/* The nearest panel but `n`, the start being the nearest; false if there are not that many. */
bool flood_nth(Flood *flood, int n, Panel *panel);

typedef struct {
    int count;
    Direction ways[DIRECTION_COUNT];
} Descents;

/* The steps that lead nearer, from a panel whose distance has been asked for: clockwise from
 * `first`, the way that the walker would rather go. */
Descents flood_descents(const Flood *flood, Panel from, Direction first);
