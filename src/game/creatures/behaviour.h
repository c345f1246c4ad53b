/* The creatures' half of a turn.
 *
 * A creature moves and takes aim in one turn. In the next the blow lands on the marked panels, with
 * no dice, and it does not move. Nothing hurts the player on a panel that was not marked. */
#pragma once

#include "game/creatures/hunt.h"

/* A kind's rule of its own. */
typedef struct {
    /* Moves, and may mark panels. */
    void (*plan)(Hunt *hunt, Creature *creature);
    /* Lands the blow, while the marks still stand. If NULL, it hurts a player who is on one. */
    void (*strike)(Game *game, Creature *creature);
    bool tireless; /* it plans again in the turn in which it strikes */
} Behaviour;

extern const Behaviour RAT, MOTH, WOODWORM;                             /* cellar.c */
extern const Behaviour HOUND, KETTLE, SPIDER;                           /* kitchens.c */
extern const Behaviour PORTRAIT, ARMOUR, MIMIC;                         /* gallery.c */
extern const Behaviour POLTERGEIST, TOME, CUCKOO;                       /* library.c */
extern const Behaviour DUST_BUNNY, DOLL, ROCKING_HORSE;                 /* attic.c */
extern const Behaviour BUTLER, HOSTESS, CLOCK, ARCHITECT, PYROTECHNIST; /* bosses.c */

/* Those in the player's area: first all marked blows land, then the others move and take aim.
 * Those in any other go back to sleep. The player's death ends it at once. */
void creatures_act(Game *game);

/* Wakes those that the light shows near enough. */
void creatures_notice(Game *game);
