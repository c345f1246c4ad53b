/* The part of the editor where the sheet is painted and resized. The mouse and the keys work one
 * cursor: a stroke begins under it when a button or a key goes down, and ends when that comes up.
 */
#pragma once

#include "ui/editor/draft.h"
#include "ui/editor/palette.h"
#include "ui/overlay/diagram/viewport.h"

typedef enum { TOOL_DRAW, TOOL_BOX, TOOL_FILL, TOOL_COUNT } Tool;

typedef struct {
    bool going;
    bool moves; /* it began on a thing that can be dragged */
    bool dragged;
    Tool tool;
    Piece piece;
    Panel from;
} Stroke;

typedef struct {
    Draft *draft;
    Palette *palette;
    Error *report; /* is told why an edit was refused */

    Tool tool;
    Panel cursor;
    Stroke stroke;
    Viewport viewport;
    SDL_Rect handles[DIRECTION_COUNT][2]; /* that move each edge in and out, as last drawn */
} Board;

/* For a new document. */
void board_reset(Board *board);

/* Ends any stroke, as if its button had come up. */
void board_let_go(Board *board);

/* Keeps the cursor on a sheet that has changed its size. */
void board_follow_sheet(Board *board);

/* True if the command was used. */
bool board_command(Board *board, const Command *command);
