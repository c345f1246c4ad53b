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
    /* Notes what the player has just done, on every turn that it is awake. It may be NULL. */
    void (*watch)(Game *game, Creature *creature);
    bool tireless;         /* it plans again in the turn in which it strikes */
    bool tireless_in_rage; /* the same, for a boss past its first phase */
} Behaviour;

extern const Behaviour RAT, MOTH, WOODWORM, KEG, DEATHWATCH;        /* cellar.c */
extern const Behaviour HOUND, KETTLE, SPIDER, LOBSTER;              /* kitchens.c */
extern const Behaviour PORTRAIT, ARMOUR, MIMIC, WALLFLOWER;         /* gallery.c */
extern const Behaviour POLTERGEIST, TOME, CUCKOO, GRAMOPHONE;       /* library.c */
extern const Behaviour DUST_BUNNY, DOLL, ROCKING_HORSE, MARIONETTE; /* attic.c */

/* Each has three phases; wound.c gives them their guard and their minions. */
extern const Behaviour BUTLER, MOTH_QUEEN, HOSTESS, HOUSEKEEPER; /* bosses_below.c */
extern const Behaviour CLOCK, DANCING_MASTER, ARCHITECT, LIBRARIAN, PYROTECHNIST,
    DROWNED_MAID; /* bosses_above.c */

/* Those in the player's area: first all marked blows land, then the others move and take aim.
 * Those in any other go back to sleep. The player's death ends it at once. */
void creatures_act(Game *game);

/* Wakes those that the light shows near enough. */
void creatures_notice(Game *game);
