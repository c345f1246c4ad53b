/* The pieces that can be painted, on three shelves, and the card that tells of one. */
#pragma once

#include "files/levels/piece.h"
#include "game/model/content.h"
#include "ui/gfx/canvas.h"
#include "ui/input/command.h"

typedef enum { SHELF_HOUSE, SHELF_CREATURES, SHELF_RELICS, SHELF_COUNT } Shelf;

enum { PALETTE_COLUMNS = 8, PALETTE_CELL = 19 }; /* in units */

typedef struct {
    const Content *content;
    bool for_room;        /* which has only four pieces */
    Piece chosen;         /* its shelf is the one that is open */
    SDL_Rect tabs, cells; /* as last drawn */
} Palette;

Description palette_describe(const Palette *palette, Piece piece);

/* Chooses a piece, if the palette has it. */
void palette_choose(Palette *palette, Piece piece);

/* Where a piece of the open shelf was last drawn. */
SDL_Rect palette_cell(const Palette *palette, Piece piece);

/* The card fills what is left of the box. */
void palette_draw(Palette *palette, const Canvas *canvas, SDL_Rect box, const FloorRules *floor);

/* Clicks, and the controls for slower, faster and the next view. True if the command was used. */
bool palette_command(Palette *palette, const Command *command);
