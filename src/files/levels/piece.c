#include "files/levels/piece.h"

#include <assert.h>
#include <ctype.h>

#include "base/memory.h"

static int piece_of_item(ItemKind kind, Relic relic)
{
    if (kind == ITEM_KEY || kind == ITEM_CHEST)
        return kind == ITEM_KEY ? PIECE_KEY : PIECE_CHEST;
    return kind == ITEM_RELIC ? PIECE_RELICS + (int)relic : PIECE_ITEMS + (int)kind;
}

Piece piece_named(Phrase name)
{
    int creature = phrase_among(name, CREATURE_NAMES);
    int relic = phrase_among(name, RELIC_NAMES);
    int item = phrase_among(name, ITEM_NAMES);
    int hazard = phrase_among(name, HAZARD_NAMES);

    if (creature >= 0)
        return (Piece)(PIECE_CREATURES + creature);
    if (relic >= 0)
        return (Piece)(PIECE_RELICS + relic);
    if (item >= 0 && item < ITEM_RELIC)
        return (Piece)piece_of_item((ItemKind)item, 0);
    return (Piece)(hazard > HAZARD_NONE ? PIECE_HAZARDS + hazard : PIECE_NONE);
}

const char *piece_name(Piece piece)
{
    assert(piece_needs_digit(piece));
    if (piece >= PIECE_CREATURES)
        return CREATURE_NAMES[piece - PIECE_CREATURES];
    if (piece >= PIECE_RELICS)
        return RELIC_NAMES[piece - PIECE_RELICS];
    return piece >= PIECE_ITEMS ? ITEM_NAMES[piece - PIECE_ITEMS]
                                : HAZARD_NAMES[piece - PIECE_HAZARDS];
}

ItemKind piece_item(Piece piece)
{
    if (piece == PIECE_KEY || piece == PIECE_CHEST)
        return piece == PIECE_KEY ? ITEM_KEY : ITEM_CHEST;
    return piece >= PIECE_ITEMS && piece < PIECE_RELICS ? (ItemKind)(piece - PIECE_ITEMS)
                                                        : ITEM_KIND_COUNT;
}

int header_digit(Header header)
{
    bool is_digit = header.name.length == 1 && isdigit((unsigned char)header.name.text[0]);

    return is_digit ? header.name.text[0] - '0' : -1;
}

Grid pieces_of_level(const Level *level)
{
    int width = level->terrain.width;
    int height = level->terrain.height;
    Grid pieces = grid_over(memory_new((size_t)width, (size_t)height), width, height);

    grid_copy(pieces, level->terrain);
    for (int i = 0; i < width * height; i++) {
        int hazard = *grid_at(level->hazards, (Panel){i % width, i / width});

        if (pieces.cells[i] == TERRAIN_FLOOR && hazard != HAZARD_NONE)
            pieces.cells[i] = (Piece)(PIECE_HAZARDS + hazard);
    }
    for (const LevelItem *item = level->items; item < level->items + level->item_count; item++)
        *grid_at(pieces, item->at) = (Piece)piece_of_item(item->kind, item->relic);
    for (int i = 0; i < level->creature_count; i++)
        *grid_at(pieces, level->creatures[i].at) =
            (Piece)(PIECE_CREATURES + level->creatures[i].kind);
    *grid_at(pieces, level->player) = PIECE_PLAYER;
    return pieces;
}
