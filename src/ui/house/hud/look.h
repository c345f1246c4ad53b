/* Looking at things: by a cursor that keys or a controller move, or by hovering the mouse. */
#pragma once

#include "game/model/state.h"

/* The cursor is on a panel, or on a slot of the HUD: a Gauge, or GAUGE_COUNT plus a Relic. */
typedef struct {
    bool on_hud;
    Panel panel;
    int slot;
} Look;

/* Each keeps the cursor within the panels of `range`. */

/* On the nearest creature, or else the nearest thing worth a look, or else the player. */
Look look_begin(const Game *game, Box range);

/* To the next thing worth a look: creatures, then other things, then the HUD, and round. */
void look_next(Look *look, const Game *game, Box range);

void look_move(Look *look, Direction direction, Box range);
