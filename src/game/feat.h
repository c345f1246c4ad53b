/* Feats: each is a trick of the rules, to be tried once. They are judged from the last action's
 * events and the state, and change nothing. */
#pragma once

#include "game/model/state.h"

typedef enum {
    FEAT_SQUARE_ON,
    FEAT_THREE_AT_ONCE,
    FEAT_LONG_KICK,
    FEAT_FREE_SWAP,
    FEAT_SPARK,
    FEAT_BURST,
    FEAT_LURE,
    FEAT_KEG_CHAIN,
    FEAT_CHARGE,
    FEAT_MIMIC,
    FEAT_PAPER,
    FEAT_WICKER,
    FEAT_STOOL,
    FEAT_THRONE,
    FEAT_SCRAP,
    FEAT_SECRET,
    FEAT_FURNISHED,
    FEAT_TRAP,
    FEAT_SHORT_CUT,
    FEAT_BOSS_UNHURT,
    FEAT_FLOOR_UNHURT,
    FEAT_CLOSE_FLIGHT,
    FEAT_COUNT
} Feat;

typedef struct {
    const char *title;
    const char *task;
    const char *trick; /* the rule that it teaches */
} FeatWords;

/* The guest book stores these, so none is changed or retired. The list ends with NULL. */
extern const char *const FEAT_NAMES[FEAT_COUNT + 1];
extern const FeatWords FEAT_WORDS[FEAT_COUNT];

/* Whether the last action did it. */
bool feat_done(const Game *game, Feat feat);
