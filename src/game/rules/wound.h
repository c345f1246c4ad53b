/* Hurting creatures: what each kind shrugs off, and what a beaten one leaves. */
#pragma once

#include "game/model/state.h"

typedef struct {
    Harm harm;
    Panel from;
    int damage, stun;
} Blow;

/* Each returns whether the blow did anything. A stunned creature loses its marks. */
bool wound(Game *game, Creature *creature, Blow blow);
bool wound_panel(Game *game, Panel panel, Blow blow);

/* Every creature whose panel_span() from where the blow comes is within these bounds. */
bool wound_round(Game *game, Blow blow, int least_span, int most_span);
