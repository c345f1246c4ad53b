/* What looking at a thing says. A card tells only what the player could see or remember. */
#pragma once

#include "base/error.h"
#include "game/model/state.h"

enum { CARD_TEXT_SIZE = 2 * TEXT_SIZE, CARD_SPRITE_SIZE = 48 };

typedef struct {
    char title[TITLE_SIZE];
    char sprite[CARD_SPRITE_SIZE]; /* its name, or empty */
    char text[CARD_TEXT_SIZE];     /* its rule */
    char status[CARD_TEXT_SIZE];   /* how it stands now, or empty */
    char warning[CARD_TEXT_SIZE];  /* who aims at the panel, or empty */
    bool plain;                    /* unmarked floor, wall or darkness */
} Card;

typedef enum {
    GAUGE_HEARTS,
    GAUGE_WAX,
    GAUGE_COUNTDOWN,
    GAUGE_KEYS,
    GAUGE_QUEUE,                             /* one for each of its chairs */
    GAUGE_ROOM = GAUGE_QUEUE + QUEUE_LENGTH, /* from here on, only in a run */
    GAUGE_LODGER,
    GAUGE_COUNT
} Gauge;

extern const Description HAZARD_DESCRIPTIONS[HAZARD_COUNT], ITEM_DESCRIPTIONS[ITEM_KIND_COUNT];

/* Adds a sentence to one of a card's texts. */
void card_append(char text[CARD_TEXT_SIZE], const char *format, ...) PRINTF_LIKE(2, 3);

/* Any panel may be asked about. */
Card card_for_panel(const Game *game, Panel panel);

Card card_for_item(const Game *game, const Item *item);
Card card_for_relic(const Game *game, Relic relic);
Card card_for_gauge(const Game *game, Gauge gauge);
