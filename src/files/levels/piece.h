/* What one panel of a level file or a room template holds, as a byte: its glyph, or for whatever
 * needs a digit, the first code of its class plus its kind. */
#pragma once

#include "files/levels/grid_file.h"
#include "game/model/terrain.h"

typedef uint8_t Piece;

enum {
    PIECE_NONE = 0,

    /* The glyphs that are no terrain. Each of them stands on floor. */
    PIECE_PLAYER = '@',
    PIECE_KEY = 'k',
    PIECE_CHEST = '$',
    PIECE_FLOORS_HAZARD = '~', /* in a room template */

    PIECE_HAZARDS = 0x80,
    PIECE_ITEMS = PIECE_HAZARDS + HAZARD_COUNT,
    PIECE_RELICS = PIECE_ITEMS + ITEM_RELIC,
    PIECE_CREATURES = PIECE_RELICS + RELIC_COUNT,
    PIECE_LIMIT = PIECE_CREATURES + CREATURE_KIND_COUNT
};

_Static_assert(PIECE_LIMIT <= UINT8_MAX + 1, "a piece is a byte");

enum { DIGIT_COUNT = 10 };

#define LEVEL_GLYPHS "#.h>+=%@k$"
#define ANY_GLYPHS LEVEL_GLYPHS "~0123456789"

static inline bool piece_needs_digit(Piece piece)
{
    return piece >= PIECE_HAZARDS;
}

/* What a header such as "1: rat" binds its digit to, or PIECE_NONE; and the name back again. */
Piece piece_named(Phrase name);
const char *piece_name(Piece piece);

/* ITEM_KIND_COUNT for a piece that is no item, or is a relic. */
ItemKind piece_item(Piece piece);

/* The digit that a header binds, or -1 if it is of another sort. */
int header_digit(Header header);

/* The pieces of a level, to free(). A hazard is left out where anything covers it. */
Grid pieces_of_level(const Level *level);
