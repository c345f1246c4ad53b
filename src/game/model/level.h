/* A level as its file describes it, to be played as one area that never regenerates. */
#pragma once

#include "base/grid.h"
#include "game/model/kinds.h"

enum {
    MAX_LEVEL_SIDE = 256,
    LEVEL_TEXT_SIZE = 256,
    /* To be played. A game keeps room beyond these, for drops and minions. */
    MAX_LEVEL_ITEMS = 512,
    MAX_LEVEL_CREATURES = 80,
    MAX_LEVEL_OFFER = 3,
};

typedef struct {
    ItemKind kind;
    Relic relic; /* of an ITEM_RELIC */
    Panel at;
} LevelItem;

typedef struct {
    CreatureKind kind;
    Panel at;
} LevelCreature;

/* Whoever reads the file owns the arrays. The player, items and creatures stand on floor. */
typedef struct {
    char title[LEVEL_TEXT_SIZE];
    char hint[LEVEL_TEXT_SIZE]; /* the one line that a lesson teaches */
    Grid terrain;               /* of Terrain */
    Grid hazards;               /* of Hazard, the same size */
    Panel player;
    int countdown;   /* every countdown, or 0 to draw them as usual */
    int wax;         /* or -1 for the usual amount */
    int hearts;      /* or 0 for the usual number */
    bool must_clear; /* the stairs are barred while any creature stands that can be beaten */
    int offer_count;
    ChairKind offer[MAX_LEVEL_OFFER]; /* for sale, in front of the player */
    LevelItem *items;
    int item_count;
    LevelCreature *creatures;
    int creature_count;
} Level;
