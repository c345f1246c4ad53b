/* What the overlay lends to its views. */
#pragma once

#include "ui/house/house_view.h"
#include "ui/overlay/diagram/checks.h"

/* It outlives the views, which are opened afresh whenever the game is replaced. So that a hidden
 * overlay costs nothing, a view leaves all slow work until it is asked to explain. */
typedef struct {
    const Game *game;
    HouseView *house;

    /* A view hangs its own listener here when it opens. In a replay no listener hears anything. */
    Hearing hearing;

    Checks checks;
} Live;
