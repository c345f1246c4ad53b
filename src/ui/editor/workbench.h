/* All that the editor shows, and where.
 *
 *     +----------------------------------------+
 *     | name        undo, redo, details, save  |
 *     +---------------------------+------------+
 *     |                           | palette    |
 *     |           board           | card       |
 *     |                           | showroom   |
 *     |                           | tool, play |
 *     +---------------------------+------------+
 *     | findings, a report, and the keys       |
 *     +----------------------------------------+ */
#pragma once

#include "ui/editor/board.h"
#include "ui/editor/win_search.h"
#include "ui/overlay/diagram/knobs.h"

/* A controller has no buttons of their own for these two. */
static const Control STAND_IN_FOR_UNDO = CONTROL_LOG, STAND_IN_FOR_PLAY = CONTROL_OVERLAY;

typedef struct {
    Draft draft;
    Palette palette;
    Board board;
    WinSearch search;
    bool numbered; /* the waves are shown */
    Error report;  /* what has just happened, or empty */
    Knobs buttons; /* as last drawn. Each stands for its key */
} Workbench;

/* Paints the whole window. */
void workbench_draw(Workbench *bench, const Canvas *window);
