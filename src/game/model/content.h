/* The tables under levels/, as the rules read them. files/ fills them in and checks each range
 * given here; the rules never change them. Distances are in panels and times in turns. */
#pragma once

#include "game/flight/flight.h"
#include "game/model/kinds.h"
#include "techniques/area.h"

enum {
    FLOOR_COUNT = 5,
    MAX_AREAS = 24,
    MAX_LIGHT = 10,
    MAX_COUNTDOWN = 20,
    MAX_HEARTS = 12,
    MAX_WAX = 9999,
    MAX_HEALTH = 99,
    MAX_RANGE = 12,
    MAX_PACE = 200,
    MAX_RESIDENTS = 8,
    MAX_EXTRA_RESIDENTS = 2,
    MAX_AREA_SIDE = 19,
    MAX_OFFER = 3,
    MAX_BOSSES = 4,
    LAST_NIGHT = 10,
    MAX_SET = 30, /* chairs */
    NAME_SIZE = 16,
    TITLE_SIZE = 48,
    TEXT_SIZE = 200,
};

/* What looking at a thing tells the player. In a table's text, "{range}" stands for that number
 * of its row, or for the size of that modifier. */
typedef struct {
    char title[TITLE_SIZE];
    char text[TEXT_SIZE];
} Description;

/* creatures.json, by name. */
typedef struct {
    Description description;
    int health; /* 1 to MAX_HEALTH */
    int speed;  /* steps a turn, 0 to 4 */
    int range;  /* of its own rule, 0 to MAX_RANGE */
    int period; /* turns between uses of its own rule, 0 to 99 */
    int pack;   /* how many move in together, or a boss summons at once; 1 to 4 */
    int wax;    /* dropped when it is beaten, 0 to 999 */
    int score;  /* 0 to 9999 */

    /* Its traits. The table names only those that it has. */
    bool boss;           /* it bars the stairs, has phases and a guard, and shrugs off sparks */
    CreatureKind minion; /* what a boss summons with each phase: an ordinary creature */
    bool flies;          /* over every hazard */
    Hazard ignores;      /* one that it walks over */
    bool disguised;      /* asleep it looks like a chair, it wakes at its range, and it is kicked */
    bool splits;         /* in two, when a blow does not finish it */
    bool shielded;       /* against whatever comes from in front */
    bool deathless;      /* a blow only stuns it */
    bool lurks; /* it comes only to a room that has rearranged, and asleep it cannot be seen */
    int blast;  /* the damage that it does all round as it is beaten, 0 to MAX_RANGE */
    char blow_sprite[NAME_SIZE]; /* that its blows are drawn with; or empty, for claws */
    int burst_reach;             /* from how far a refused chair hurts it, 0 to MAX_RANGE */
    bool immune_to[HARM_COUNT];
    bool felled_by[HARM_COUNT]; /* at one blow */
} CreatureRules;

typedef struct {
    int adds[STAT_COUNT]; /* -100 to 100 */
} Modifiers;

/* relics.json, by name. */
typedef struct {
    Description description;
    int power; /* the number of its rule, 0 to 100; a modifier may be "power" or "-power" */
    Modifiers modifiers;
    int price; /* in wax, 0 to 999. With none it is never drawn, though a level may name it */
} RelicRules;

/* chairs.json, by name. */
typedef struct {
    Description description;
    int price;  /* as a relic's */
    int damage; /* to those beside it as it lands, and one more to whoever is under it; 1 to 9 */

    /* Its traits. The table names only those that it has, and each number is up to MAX_RANGE. */
    bool wide;     /* it covers two panels */
    bool shoves;   /* whoever it hits, a panel away; or hurts them again if they have no room */
    bool sturdy;   /* it survives a kick's hit, which hurts one more */
    int further;   /* panels beyond the usual one, at which it lands */
    int cross;     /* it hits this far along its row and column, and not all round */
    int rolls;     /* this far on, once it has landed, as if kicked */
    int lasts;     /* turns, after which it is gone */
    int flare;     /* the damage that it does all round as it goes, or breaks */
    int holds;     /* the Lodger this many turns longer, when it breaks through */
    int countdown; /* that follows it, in place of the usual */
} ChairRules;

/* What a guest or a night changes. */
typedef struct {
    Description description;
    Modifiers modifiers;
    bool twists[TWIST_COUNT];
} Bend;

/* guests.json, by name. */
typedef struct {
    Bend bend;
    int chairs[CHAIR_KIND_COUNT]; /* the set: up to MAX_SET, with a plain one among them */
    bool shuns[RELIC_COUNT];      /* those that would be of no use, and are never drawn */
} GuestRules;

/* purposes.json, by name. */
typedef struct {
    Description description;
    int crowd;    /* per cent of the floor's number of creatures, 0 to 100 */
    bool guarded; /* by a strong creature: its offer is set out when the room is clear */
    bool sells;   /* its offer has prices */
    /* The start's comes after a finished flight, a boss's when it is beaten, and a chest's when it
     * is opened. Any other is there from the first. */
    int offer_count;
    ItemKind offer[MAX_OFFER];
} PurposeRules;

typedef struct {
    int low, high; /* both included */
} Range;

/* floors.json, an array from the cellar up. */
typedef struct {
    char name[NAME_SIZE];      /* that its art, its music, its rooms and a mod go by */
    char footsteps[NAME_SIZE]; /* the sounds player_moved.FOOTSTEPS_heel and _toe */
    char title[TITLE_SIZE];
    int rooms;                   /* 2 to MAX_AREAS */
    int area_width, area_height; /* "area": AREA_LEAST_SIDE to MAX_AREA_SIDE */
    int purpose_count;
    Purpose purposes[MAX_AREAS];               /* for its ordinary rooms; any more are dens */
    Range countdown;                           /* 1 to MAX_COUNTDOWN */
    Range creatures;                           /* to a room, 0 to MAX_RESIDENTS */
    int creature_weights[CREATURE_KIND_COUNT]; /* 0 to 100; 0 for bosses and the Lodger */
    int newcomer_chance; /* percent, when a room comes back with nobody in it */
    int strong_chance;   /* percent, that a room has a strong creature; 200 for two */
    int newcomers;       /* 1 to MAX_RESIDENTS */
    int kinds;           /* of those, how many a run meets here: 1 to CREATURE_KIND_COUNT */
    /* "boss": one, or a list of which the seed draws one. A "minion" beside it takes the place of
     * the first one's own. */
    int boss_count;
    CreatureKind bosses[MAX_BOSSES];
    Hazard hazard;
    AreaTheme theme; /* "styles" gives its weights, 0 to 100; its templates are all of rooms/ */
} FloorRules;

/* difficulties.json, by name. */
typedef struct {
    int hearts;          /* 1 to 9 */
    int wax_percent;     /* of what creatures and stubs give, 0 to 1000 */
    int lodger_pace;     /* steps in a hundred turns, 0 to MAX_PACE */
    int extra_creatures; /* to a room, above floor 1; MAX_EXTRA_RESIDENTS either way */
    int score_percent;   /* 0 to 1000 */
} DifficultyRules;

/* house.json. Each is from 0 to 999 unless it says otherwise. */
typedef struct {
    int wax_start, wax_most; /* 1 to MAX_WAX */
    int wax_on_arrival;      /* the least that a floor is begun with */
    int stub_wax;
    int puddle_wax;
    int moth_wax;
    Range light;       /* 1 to MAX_LIGHT: with no wax, and at its widest */
    int wax_per_light; /* 1 to 999: the wax that widens it by one panel */
    int notice_range;  /* creatures this near wake, if they are lit; 1 to MAX_RANGE */
    int chair_stun;    /* 1 to 9 */
    int kick_range;    /* 1 to MAX_RANGE */
    int spark_wax;
    int spark_range; /* 1 to MAX_RANGE */
    int spark_stun;  /* 1 to 9 */
    int spark_proof; /* turns for which a sparked creature shrugs off another */
    int burst_reach; /* 1 to MAX_RANGE */
    int burst_stun;  /* 1 to 9 */
    int boss_guard;
    int strong_health; /* 0 to 9: what a strong creature has over its kind */
    int strong_wax;

    int offered_wax;
    int heart_price, scrap_price;
    int furnished_chairs; /* standing, for a room to come back furnished */
    int gift_wax;
    int gift_heart_chance; /* percent, that the gift is a heart instead */
    int lodger_patience;   /* turns on a floor, after which it comes up the stairs */
    int lodger_hurry_from; /* steps behind */
    int lodger_hurry_pace; /* 0 to MAX_PACE */
    int lodger_dark_pace;  /* 0 to MAX_PACE */
    int lodger_chair_turns;
    int lodger_guard; /* turns after a chair's blow for which it shrugs off another */
    int lodger_far;   /* steps away at which it forms again */
    int lodger_forming_turns;
    int lodger_held_chairs; /* standing, for its room to be a trap */
    int lodger_held_turns;
    int regeneration_distance;

    int shuttings;       /* that win the last fight, 0 to 9 */
    int shutting_chairs; /* standing, for a trap in that fight: 1 to 12 */
    int shutting_wax;    /* gained with each */
    int last_fight_pace; /* the Lodger's, over its usual one, and again for each shutting */
    int carrying_steps;  /* until a chair that was lifted falls, 1 to 9 */
    int conjuring_range; /* 1 to MAX_RANGE */

    int floor_score;
    int stage_score; /* for flying one to its end */
    int near_miss_score;
    int pickup_score;
    int pickup_wax;
} HouseRules;

typedef struct {
    HouseRules house;
    FloorRules floors[FLOOR_COUNT];
    DifficultyRules difficulties[DIFFICULTY_COUNT];
    CreatureRules creatures[CREATURE_KIND_COUNT];
    RelicRules relics[RELIC_COUNT];
    ChairRules chairs[CHAIR_KIND_COUNT];
    PurposeRules purposes[PURPOSE_COUNT];
    GuestRules guests[GUEST_COUNT];
    /* nights.json, by number from 1. Each has its own description, and all that it and those before
     * it change. Night 0 changes nothing. */
    Bend nights[LAST_NIGHT + 1];
    FlightTable flights;
    bool modded; /* a mod has been laid over the game's own */
} Content;
