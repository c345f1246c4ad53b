/* What the player makes of each panel. The rules say what is lit and what is remembered; this
 * eases from one turn's answer to the next, and lets the memory of a rearranged room melt away. */
#pragma once

#include "ui/house/scene/scene.h"

enum { SIGHT_FULL = 256 };

typedef struct {
    Terrain terrain; /* as remembered; where nothing is, plain wall or floor to fade out on */
    int known, lit;  /* each from 0 to SIGHT_FULL */
    int smudge;      /* rises to SIGHT_FULL as it is forgotten */
} Glimpse;

typedef struct {
    int floor; /* the number of the one that was last noted, or 0 */
    Uint64 noted_at;
    /* After the last action and the one before: each remembered Terrain, with a bit for light. */
    uint8_t latest[MAX_PANELS], earlier[MAX_PANELS];
    uint8_t forgotten[MAX_PANELS];
    Uint64 forgotten_until[MAX_AREAS];
} Sight;

void sight_clear(Sight *sight);
void sight_note(Sight *sight, const Game *game, Uint64 now);

/* Any panel may be asked about. */
Glimpse sight_glimpse(const Sight *sight, const Scene *scene, Panel panel);
