/* The whole state of a run.
 *
 * It is plain data of a fixed size, so it can be copied to look ahead, and it holds all that play
 * depends on, so it can be stored and resumed. Panels count across the whole floor. */
#pragma once

#include <stdint.h>

#include "base/random.h"
#include "game/flight/flight.h"
#include "game/model/content.h"
#include "game/model/event.h"
#include "game/model/level.h"
#include "game/model/terrain.h"
#include "techniques/exit_check.h"
#include "techniques/regeneration.h"
#include "techniques/room_map.h"

enum {
    MAX_PANELS = MAX_LEVEL_SIDE * MAX_LEVEL_SIDE,
    MAX_ITEMS = 1024,
    MAX_CREATURES = 288,
    MAX_CHAIRS = 128, /* that are not plain. Any more stand as plain ones */
    QUEUE_LENGTH = 3,
    MAX_AIM = 64,
    MAX_EVENTS = 128, /* any more in one action are left out, the least important first */
    MAX_SCORE = 999999999,
    SEED_SIZE = 256,
    LIGHT_SIDE = 2 * MAX_LIGHT + 1,
};

/* However the tables crowd a floor, its boss, the minions and the Lodger have their places. */
_Static_assert(MAX_CREATURES >= MAX_AREAS * (MAX_RESIDENTS + MAX_EXTRA_RESIDENTS + 2), "");

typedef enum {
    MODE_RUN,     /* five floors and five stages */
    MODE_LEVEL,   /* one level, whose stairs win */
    MODE_STAGE,   /* one stage, after which the game is won */
    MODE_ENDLESS, /* one flight, until it crashes or is skipped; then the game is won */
    MODE_COUNT
} Mode;

/* What was chosen before the run began. It never changes. */
typedef struct {
    char seed[SEED_SIZE]; /* UTF-8 */
    Mode mode;
    Difficulty difficulty;
    Guest guest;
    int night; /* 0 to LAST_NIGHT */
    bool no_guards;
    bool invulnerable;
} Setup;

typedef struct {
    Panel at;
    Panel left; /* the panel before the last step, or `at` if there has been none */
    Direction facing;
    int hearts, most_hearts;
    int wax;
    int light; /* the radius */
    int keys;
    bool has_candle;
    bool thimble_spent; /* on this floor */
    bool relics[RELIC_COUNT];
} Player;

typedef struct {
    Room room; /* its record in the room map, with the doors as they now stand */
    /* How far along each side of the ring its doorway is, where the side has a door. */
    int doorway_along[DIRECTION_COUNT];
    AreaStatus status;
    int regenerated;
    bool visited; /* its doors that are not hidden, its items and its stairs are then known */
    Purpose purpose;
    bool offered;      /* its purpose's offer has been set out */
    Comeback comeback; /* settled when it is left, and kept until it is left again */
    /* A room has one gift and one crown to give, and is a trap once until it next rearranges. */
    bool spent[COMEBACK_COUNT];
} Area;

/* The player's chairs. */
typedef struct {
    int set[CHAIR_KIND_COUNT];
    int undealt[CHAIR_KIND_COUNT]; /* what is left of the set, until it is shuffled again */
    ChairKind queue[QUEUE_LENGTH];
} Hand;

/* A chair, or one half of a wide one. */
typedef struct {
    ChairKind kind;
    Panel at;
    Panel other; /* its other half, or `at` */
    int turns;   /* that it has left, if its kind lasts only so long */
} Chair;

typedef struct {
    int id;
    ItemKind kind;
    Panel at;
    int amount;      /* of wax */
    Relic relic;     /* of an ITEM_RELIC */
    ChairKind chair; /* of an ITEM_CHAIR or an ITEM_UPHOLSTERY */
    int offer;       /* shared by the things of which only one may be taken; or 0 */
    int price;       /* in wax, before modifiers */
} Item;

typedef struct {
    int id;
    CreatureKind kind;
    Panel at;
    Direction facing;
    int health;
    int stunned;     /* turns that it has still to lose */
    int guard;       /* turns for which a boss or the Lodger shrugs off chairs */
    int spark_proof; /* turns for which it shrugs off a spark */
    int timer;       /* turns until its own rule next applies, shown over its head */
    int progress;    /* its behaviour's own, which no other file reads */
    Intent intent;
    Panel origin; /* where its blow comes from, if its intent speaks of one */
    bool awake;
    bool strong; /* it is hardier, quicker and worth more, and aims again after a blow */
    bool native; /* it drops wax and scores, as no minion or mere newcomer does */
    int aim_count;
    Panel aim[MAX_AIM]; /* struck in the next turn */
} Creature;

typedef struct {
    int number; /* from 1 */
    int area_width, area_height;
    /* The panels that the three planes cover, row by row. It starts at 0,0 in a real game; the bot
     * looks ahead on a smaller piece. All outside is wall. */
    Box bounds;
    int keys_carried; /* in, from the floor below */
    Panel stairs;     /* of a generated floor */
    int area_count;
    Area areas[MAX_AREAS]; /* by room number */
    uint8_t terrain[MAX_PANELS];
    uint8_t hazards[MAX_PANELS];
    uint8_t memory[MAX_PANELS]; /* the Terrain as the player last saw it */
} Floor;

/* One floor of a run as it was walked, for the result and the feats. No rule reads it. */
typedef struct {
    int room_count;           /* 0 if it has not been reached, or release 1.0 played all of it */
    uint8_t rooms[MAX_AREAS]; /* the Purpose of each, in the order that they were first entered */
    int hearts_lost;
    int hearts_lost_to_boss; /* of those, in its room while it stood */
} Leg;

/* Lets the overlay hear the techniques as the rules run them. Any member may be NULL. */
typedef struct {
    /* Called before each exit check or generation, whose panels count from that area's corner. */
    void (*turn_to)(void *context, const Area *area);
    void *context;
    const ExitListener *exit_check; /* chairs that fall, are kicked or are set down in play */
    const AreaListener *regeneration;
} Observer;

typedef struct {
    /* Lent by the caller, and no part of the state. */
    const Content *content;
    const Observer *observer; /* or NULL; may be changed between actions */

    Setup setup;
    Phase phase;
    int turn;
    int score;
    int chair_in; /* steps until the next chair, from 1 */
    Range countdown;
    int next_id;
    int area_entered; /* the turn on which the player last changed area */
    int lodger_in;    /* turns until it comes up the stairs; 0 if it has, or never will */
    int shuttings;    /* of the Lodger, that are still needed to win the last fight; 0 outside it */
    bool must_clear;  /* a level's stairs are barred by every creature that can be beaten */
    CreatureKind killer;                /* in PHASE_DEAD */
    int chairs_allowed, chairs_refused; /* by the exit check, over the whole run */
    bool has_flight;     /* in PHASE_ROCKET, and until the next turn after it, for the ghost */
    bool spare_fuse_lit; /* in this stage */
    struct {
        Random countdown, regeneration, relics, chairs;
    } random;
    Player player;
    Hand hand;
    Leg route[FLOOR_COUNT];

    /* Worked out by light_cast() and never stored: the square round the player, row by row. */
    bool lit[LIGHT_SIDE * LIGHT_SIDE];

    int item_count, creature_count, chair_count, event_count;
    Item items[MAX_ITEMS]; /* in the order of their ids, as the creatures are */
    Creature creatures[MAX_CREATURES];
    Chair chairs[MAX_CHAIRS]; /* what is special about any of the terrain's chairs */
    Event events[MAX_EVENTS];

    Floor floor; /* in flight, the one that was left; with no areas if the game is only a flight */
    Flight flight; /* only while `has_flight` */
} Game;

static inline const HouseRules *game_house(const Game *game)
{
    return &game->content->house;
}

static inline const DifficultyRules *game_difficulty(const Game *game)
{
    return &game->content->difficulties[game->setup.difficulty];
}

static inline const GuestRules *game_guest(const Game *game)
{
    return &game->content->guests[game->setup.guest];
}

static inline bool game_in_last_fight(const Game *game)
{
    return game->shuttings > 0;
}

/* A run has rooms that rearrange, and so has the lesson of the trap. Any other level is one area.
 */
static inline bool game_has_rooms(const Game *game)
{
    return game->floor.area_count > 1;
}

/* What `shuttings` began at. */
static inline int game_shuttings_in_all(const Game *game)
{
    return game->setup.mode == MODE_RUN ? game_house(game)->shuttings : 1;
}

static inline const FloorRules *game_floor_rules(const Game *game)
{
    return &game->content->floors[game->floor.number - 1];
}

/* Adds to the events of this action. */
void game_tell(Game *game, Event event);

/* Tells why an action did not apply, and returns false. */
bool game_excuse(Game *game, Excuse excuse, Panel at);

/* Adds points, as the difficulty scales them. */
void game_score(Game *game, int points);

/* The first event of a type in the last action, or NULL. */
const Event *game_event(const Game *game, EventType type);
