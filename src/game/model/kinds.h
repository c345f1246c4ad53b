/* Every kind of thing in the game, and its name in tables, states and sprites.
 *
 * Stored runs hold the names, so a name is never changed or retired. Each list of names ends with
 * NULL, as a list of choices for an option or a table does. */
#pragma once

#include <stdbool.h>

typedef enum {
    CREATURE_RAT,
    CREATURE_MOTH,
    CREATURE_WOODWORM,
    CREATURE_HOUND,
    CREATURE_KETTLE,
    CREATURE_SPIDER,
    CREATURE_PORTRAIT,
    CREATURE_ARMOUR,
    CREATURE_MIMIC,
    CREATURE_POLTERGEIST,
    CREATURE_TOME,
    CREATURE_CUCKOO,
    CREATURE_DUST_BUNNY,
    CREATURE_DOLL,
    CREATURE_ROCKING_HORSE,
    CREATURE_KEG,
    CREATURE_DEATHWATCH,
    CREATURE_LOBSTER,
    CREATURE_GRAMOPHONE,
    CREATURE_MARIONETTE,
    CREATURE_WALLFLOWER,
    CREATURE_BUTLER,
    CREATURE_HOSTESS,
    CREATURE_CLOCK,
    CREATURE_ARCHITECT,
    CREATURE_PYROTECHNIST,
    CREATURE_MOTH_QUEEN,
    CREATURE_HOUSEKEEPER,
    CREATURE_DANCING_MASTER,
    CREATURE_LIBRARIAN,
    CREATURE_DROWNED_MAID,
    CREATURE_LODGER,
    CREATURE_KIND_COUNT
} CreatureKind;

/* What a creature is about to do. The screen and the bot read this, and never its kind. */
typedef enum {
    INTENT_STRIKE, /* no more than a blow on its marks, if it has any */
    INTENT_REACH,  /* its marks go with it, and strike whoever ends a turn on one */
    INTENT_THROW,  /* it holds a chair, to throw down its marks */
    INTENT_HURL,   /* the chair on its `origin` will slide along its marks */
    INTENT_LEAP,   /* it will land on its `origin` */
    INTENT_BUILD,  /* a chair will be set on the first of its marks */
    INTENT_MUSIC,  /* when its count runs out, it will mark whatever has no chair beside it */
    INTENT_UNSEAT, /* it has done so */
    INTENT_FUSE,   /* a fuse creeps on its `origin`, until its count runs out */
    INTENT_BLAST,  /* the fuse will blow up there */
    INTENT_LOCKED, /* nothing hurts it until the player has stood on its `origin` */
    INTENT_DANCE,  /* its marks spare the step to its `origin` */
    INTENT_REMAKE, /* the chair on its `origin` will come back as its minion */
    INTENT_COUNT
} Intent;

/* What hurts a creature. The names are the causes that events give. */
typedef enum {
    HARM_FALL,  /* a chair landed on it or beside it */
    HARM_KICK,  /* the player's */
    HARM_BURST, /* of a refused chair */
    HARM_SPARK,
    HARM_FLOOR,    /* glass, fire, a trap, or its own haste */
    HARM_CREATURE, /* another's doing */
    HARM_COUNT,
    HARM_UNTOLD = HARM_COUNT, /* in an event that release 1.0 stored */
} Harm;

typedef enum {
    CHAIR_PLAIN,
    CHAIR_STOOL,
    CHAIR_SOFA,
    CHAIR_WICKER,
    CHAIR_IRON,
    CHAIR_ARMCHAIR,
    CHAIR_HIGH_CHAIR,
    CHAIR_DECKCHAIR,
    CHAIR_THRONE,
    CHAIR_KIND_COUNT
} ChairKind;

/* What a room is for. */
typedef enum {
    PURPOSE_START,
    PURPOSE_BOSS,
    PURPOSE_CHEST,
    PURPOSE_VAULT, /* locked or secret */
    PURPOSE_DEN,   /* from here on, they are dealt from the floor's list */
    PURPOSE_LAIR,
    PURPOSE_CHANDLER,
    PURPOSE_UPHOLSTERER,
    PURPOSE_HEARTH,
    PURPOSE_COUNT
} Purpose;

/* What a room comes back as, once it has been left. */
typedef enum {
    COMEBACK_PLAIN,
    COMEBACK_HAUNTED,
    COMEBACK_FURNISHED,
    COMEBACK_TRAP,
    COMEBACK_COUNT
} Comeback;

typedef enum {
    GUEST_SLEEPWALKER,
    GUEST_GOVERNESS,
    GUEST_PORTER,
    GUEST_CONJUROR,
    GUEST_COUNT
} Guest;

/* A rule that a guest or a night bends. Each stands in the rule that it bends. */
typedef enum {
    TWIST_DROPS_BEHIND,
    TWIST_LIFTS,       /* a chair that is walked into, to fall again */
    TWIST_CONJURES,    /* the next chair, in place of a spark */
    TWIST_BRITTLE,     /* a kicked chair breaks where it stops */
    TWIST_ESCORT,      /* a boss has its minions from the first */
    TWIST_THICK_HIDES, /* the strong shrug off sparks */
    TWIST_DEAR_HEARTS, /* a heart on offer always has its price */
    TWIST_RESTLESS,    /* a room always comes back with a strong creature */
    TWIST_KINSHIP,     /* a creature's blow spares its own kind */
    TWIST_COUNT
} Twist;

/* A number that modifiers add to. */
typedef enum {
    STAT_HEARTS, /* room for them, and they are filled, as a run begins or a relic is taken */
    STAT_LIGHT,  /* its radius */
    STAT_FALL_DAMAGE,
    STAT_FALL_DIN, /* how far off a falling chair stuns */
    STAT_KICK_DAMAGE,
    STAT_KICK_RANGE,
    STAT_SPARK_DAMAGE,
    STAT_SPARK_WAX_PERCENT,
    STAT_STUN,                /* turns of every stun */
    STAT_SPOILS_PERCENT,      /* of the wax that a beaten creature drops */
    STAT_LODGER_PACE_PERCENT, /* while the candle burns */
    STAT_LODGER_CHAIR_TURNS,  /* that breaking a chair costs it */
    STAT_LODGER_DELAY,        /* turns until it comes to a floor */
    STAT_TRAP_TURNS,
    STAT_COUNTDOWN,
    STAT_BURST_REACH,
    STAT_BURST_DAMAGE,
    STAT_BURST_STUN,
    STAT_BURST_WAX,     /* dropped by a creature that a burst beats */
    STAT_BLOW_DAMAGE,   /* that one creature does to another */
    STAT_ENOUGH_CHAIRS, /* to furnish a room or make it a trap */
    STAT_GIFT_PERCENT,  /* of a furnished room's wax */
    STAT_PRICE_PERCENT,
    STAT_MENDING,  /* hearts, for each that is taken */
    STAT_BLOW_WAX, /* lost with each heart */
    STAT_COUNT
} Stat;

typedef enum {
    RELIC_METRONOME,
    RELIC_LOADED_DIE,
    RELIC_CASTERS,
    RELIC_CROQUET_MALLET,
    RELIC_ROCKING_CHAIR,
    RELIC_SPLINTER,
    RELIC_HAND_MIRROR,
    RELIC_OAK_POLISH,
    RELIC_TINDERBOX,
    RELIC_SNUFFER,
    RELIC_MOUSETRAP,
    RELIC_MAGNET,
    RELIC_LAMP_GLASS,
    RELIC_BLUEPRINT,
    RELIC_DOWSING_ROD,
    RELIC_SPARE_FUSE,
    RELIC_FLAT_IRON,
    RELIC_SLIPPERS,
    RELIC_ETHER,
    RELIC_LOCKET,
    RELIC_TALLOW_POT,
    RELIC_SALT_CELLAR,
    RELIC_DINNER_GONG,
    RELIC_THIMBLE,
    RELIC_BELLOWS,
    RELIC_SNUFFBOX,
    RELIC_DRIP_TRAY,
    RELIC_RED_RAG,
    RELIC_LEDGER,
    RELIC_DUST_SHEET,
    RELIC_DOORSTOP,
    RELIC_CALLING_CARD,
    RELIC_WARMING_PAN,
    RELIC_EGG_TIMER,
    RELIC_COUNT
} Relic;

typedef enum {
    ITEM_CANDLE,
    ITEM_KEY,
    ITEM_CHEST,
    ITEM_WAX,
    ITEM_HEART,
    ITEM_RELIC,
    ITEM_CHAIR,      /* from here on, they change the player's set, and are only ever on offer */
    ITEM_UPHOLSTERY, /* a plain chair becomes another kind */
    ITEM_SCRAP,      /* a plain chair goes */
    ITEM_KIND_COUNT
} ItemKind;

/* Hazards lie on floor, in a layer of their own. None blocks a panel or costs a heart. */
typedef enum {
    HAZARD_NONE,
    HAZARD_PUDDLE,
    HAZARD_GREASE,
    HAZARD_GLASS,
    HAZARD_PAPER,
    HAZARD_WEB,
    HAZARD_COUNT
} Hazard;

typedef enum { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT } Difficulty;

typedef enum { PHASE_HOUSE, PHASE_ROCKET, PHASE_WON, PHASE_DEAD, PHASE_COUNT } Phase;

/* The gate's answer. The names of the refusals are the reasons that events give. */
typedef enum { VERDICT_ALLOWED, VERDICT_OCCUPIED, VERDICT_ROUTE, VERDICT_COUNT } Verdict;

extern const char *const CREATURE_NAMES[CREATURE_KIND_COUNT + 1];
extern const char *const INTENT_NAMES[INTENT_COUNT + 1];
extern const char *const HARM_NAMES[HARM_COUNT + 1];
extern const char *const CHAIR_NAMES[CHAIR_KIND_COUNT + 1];
extern const char *const PURPOSE_NAMES[PURPOSE_COUNT + 1];
extern const char *const COMEBACK_NAMES[COMEBACK_COUNT + 1];
extern const char *const GUEST_NAMES[GUEST_COUNT + 1];
extern const char *const TWIST_NAMES[TWIST_COUNT + 1];
extern const char *const STAT_NAMES[STAT_COUNT + 1];
extern const char *const RELIC_NAMES[RELIC_COUNT + 1];
extern const char *const ITEM_NAMES[ITEM_KIND_COUNT + 1];
extern const char *const HAZARD_NAMES[HAZARD_COUNT + 1];
extern const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT + 1];
extern const char *const PHASE_NAMES[PHASE_COUNT + 1];
extern const char *const VERDICT_NAMES[VERDICT_COUNT + 1];

/* The place of a name in such a list, or -1. */
int kind_named(const char *const *names, const char *name);
