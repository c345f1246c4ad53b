/* When a ghost plays, it is drawn in the player's place, with its next steps dotted. */
#pragma once

#include "base/panel.h"

enum { GHOST_MOST_AHEAD = 8 };

typedef struct {
    bool plays;
    int ahead_count;
    Panel ahead[GHOST_MOST_AHEAD];
} Ghost;
