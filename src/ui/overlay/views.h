/* The overlay's four views, and what they are lent. */
#pragma once

#include "game/model/state.h"
#include "techniques/exit_trace.h"
#include "ui/house/house_view.h"
#include "ui/overlay/exhibit.h"

/* It outlives the views, which are opened afresh whenever the game is replaced. So that a hidden
 * overlay costs nothing, a view leaves all slow work until it is asked to explain. */
typedef struct {
    const Game *game;
    HouseView *house;

    /* A view hangs its own listener here when it opens. In a replay no listener hears anything. */
    Observer observer;
    const Area *heard_area; /* the one that the rules are working on, while a listener is called */

    ExitTrace last_check; /* of a chair that really came */
} Live;

Exhibit *exit_view_open(Live *live);
Exhibit *map_view_open(Live *live);
Exhibit *regeneration_view_open(Live *live);
Exhibit *safety_view_open(Live *live);
