/* What happened during the last action, in order. The rules never draw or make a sound: they leave
 * events, and the screen, the mixer and the log each read them. */
#pragma once

#include "base/panel.h"
#include "game/model/kinds.h"

/* `at` is where it happened. The comments name the other fields that a type fills in. */
typedef enum {
    EVENT_NOTHING,      /* the action did not apply; subject: an Excuse */
    EVENT_PLAYER_MOVED, /* from */
    EVENT_PLAYER_HURT,  /* from; subject: the CreatureKind; amount: hearts */
    EVENT_PLAYER_SAVED, /* a relic turned a blow aside; subject: the Relic */
    EVENT_PLAYER_DIED,  /* subject: the CreatureKind */
    EVENT_WAX_EATEN,    /* from; subject: the CreatureKind; amount */
    EVENT_CANDLE_OUT,
    EVENT_SPARK_THROWN, /* from; `at` is where it ended */
    EVENT_HAZARD_MET,   /* by the player, a creature or a spark; subject: the Hazard */
    EVENT_WEB_SPUN,     /* from */
    EVENT_WEB_TORN,

    EVENT_CHAIR_FELL,    /* the countdown's, once for each panel; subject: the ChairKind; from: its
                            other half */
    EVENT_CHAIR_REFUSED, /* subject: the Verdict; from: its other half */
    EVENT_CHAIR_BURST,   /* amount: its reach */
    EVENT_CHAIR_FLARED,
    EVENT_CHAIR_FOLDED,
    EVENT_CHAIR_KICKED,      /* or rolled; subject: the ChairKind; from; `at` is where it stopped */
    EVENT_CHAIR_SHATTERED,   /* a real chair, not the ghost of a refused one */
    EVENT_CHAIR_TAKEN,       /* eaten or tidied away; subject: the CreatureKind */
    EVENT_CHAIR_LIFTED,      /* by the player; subject: the ChairKind */
    EVENT_CHAIR_CALLED,      /* from */
    EVENT_CHAIR_SET,         /* put down by a boss or a relic */
    EVENT_COUNTDOWN_SHIFTED, /* amount: steps added */

    EVENT_ITEM_DROPPED, /* from; subject: the ItemKind */
    EVENT_ITEM_TAKEN,   /* subject: the ItemKind; amount: wax or hearts gained */
    EVENT_RELIC_TAKEN,  /* subject: the Relic */
    EVENT_CHAIR_GAINED, /* for the set; subject: the ChairKind */
    EVENT_CHOICE_MADE,  /* subject: the ItemKind; amount: how many were on offer */
    EVENT_WAX_SPENT,    /* amount */
    EVENT_ITEM_DRAWN,   /* to the player, in a room that is clear; from; subject: the ItemKind */
    EVENT_CHEST_OPENED,
    EVENT_DOOR_UNLOCKED,
    EVENT_DRAUGHT_FELT, /* the player has noticed a hidden door */
    EVENT_SECRET_OPENED,
    EVENT_AREA_ENTERED,     /* id: the room number */
    EVENT_AREA_REGENERATED, /* id: the room number; subject: the Comeback; `at` is its centre */

    /* Each of these has the creature's id, and its CreatureKind as the subject. */
    EVENT_CREATURE_WOKE,
    EVENT_CREATURE_SLEPT,
    EVENT_CREATURE_APPEARED, /* summoned, split off or formed again; from */
    EVENT_CREATURE_MOVED,    /* from */
    EVENT_CREATURE_AIMED,
    EVENT_CREATURE_STRUCK,   /* its marks went off, whether or not they hit */
    EVENT_CREATURE_HURT,     /* from; amount; cause */
    EVENT_CREATURE_STUNNED,  /* cause */
    EVENT_CREATURE_SHRUGGED, /* a chair or a spark did nothing to it */
    EVENT_CREATURE_BEATEN,
    EVENT_CREATURE_BLEW_UP,
    EVENT_BOSS_UNLOCKED,
    EVENT_BOSS_ENRAGED, /* amount: its new phase */
    EVENT_LODGER_DISSOLVED,
    EVENT_LODGER_NEARS,   /* its count is nearly out. It has no id yet */
    EVENT_LODGER_TRAPPED, /* the player has left it in a trap */
    EVENT_LODGER_HELD,    /* the trap has rearranged round it */
    EVENT_LODGER_SHUT_IN, /* the same, in the last fight; amount: the times still needed */
    EVENT_LAST_FIGHT_BEGAN,

    EVENT_STAIRS_TAKEN,
    EVENT_FLOOR_ENTERED, /* amount: the floor */
    EVENT_GAME_WON,

    /* In flight `at` is the rocket's place, in screen pixels. */
    EVENT_FLIGHT_BEGAN,  /* amount: the stage */
    EVENT_FLIGHT_PICKUP, /* subject: ITEM_WAX or ITEM_HEART; amount */
    EVENT_FLIGHT_SCORED, /* a pickup of score; amount */
    EVENT_NEAR_MISS,     /* amount: score */
    EVENT_FLIGHT_CRASHED,
    EVENT_FLIGHT_FINISHED,
    EVENT_FLIGHT_SKIPPED,
    EVENT_TYPE_COUNT
} EventType;

/* Why an action cost no turn. */
typedef enum {
    EXCUSE_WRONG_PHASE,
    EXCUSE_WALL,
    EXCUSE_CHAIR_STUCK,
    EXCUSE_NO_KEY,
    EXCUSE_STAIRS_BARRED,
    EXCUSE_NO_WAX,
    EXCUSE_TOO_DEAR,
    EXCUSE_NO_USE, /* the set has no chair that an offer could change, or no room for one */
    EXCUSE_COUNT
} Excuse;

/* Fields that a type does not use are 0. */
typedef struct {
    EventType type;
    Panel at, from;
    int id, subject, amount;
    Harm cause;
} Event;

/* Which fields a type uses, for whoever writes or reads events as text. */
typedef struct {
    const char *name;
    const char *subject_field;        /* "kind" or "reason"; NULL if it has no subject */
    const char *const *subject_names; /* ends with NULL */
    bool has_from, has_id, has_amount, has_cause;
} EventForm;

extern const EventForm EVENT_FORMS[EVENT_TYPE_COUNT];
