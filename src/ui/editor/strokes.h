/* The ways of changing a sheet. A level keeps its one player and at least one staircase through all
 * of them, so that it can always be saved. Every panel named here must be on the sheet. */
#pragma once

#include "files/levels/sheet.h"

/* Painting the player takes away the one that there was. */
void stroke_dab(Sheet *sheet, Panel panel, Piece piece);

/* With no gaps, however far a quick hand has skipped. */
void stroke_line(Sheet *sheet, Panel from, Panel to, Piece piece);

/* Between two corners. Of wall it is hollow, and so makes a room. */
void stroke_box(Sheet *sheet, Panel from, Panel to, Piece piece);

/* Every panel that is joined to this one, and like it. */
void stroke_fill(Sheet *sheet, Panel panel, Piece piece);

/* The player, the stairs, an item or a creature. It is moved only on to bare floor. */
bool stroke_can_move(Piece piece);
void stroke_move(Sheet *sheet, Panel from, Panel to);

/* Moves one edge a panel out, if `step` is 1, or in, if it is -1. A level's outer wall
 * moves with it. False if that is too small or large, or would lose the player or the stairs. */
bool stroke_resize(Sheet *sheet, Direction edge, int step, int most);
