/* Hurting creatures: what each kind shrugs off, and what a beaten one leaves. */
#pragma once

#include "game/model/state.h"

typedef struct {
    Harm harm;
    Panel from;
    int damage, stun;
} Blow;

/* Each returns whether the blow did anything. A stunned creature loses its marks. As creatures keep
 * to their room, so nothing reaches them from outside it. */
bool wound(Game *game, Creature *creature, Blow blow);
bool wound_panel(Game *game, Panel panel, Blow blow);

typedef bool Target(const Game *game, const Creature *creature, const void *context);

/* One blow at every creature that is a target. Returns how many it did anything to. */
int wound_all(Game *game, Blow blow, Target *is_hit, const void *context);
