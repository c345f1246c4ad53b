/* Pieces, drawn with the house's own art and with nothing hidden. */
#pragma once

#include "files/levels/piece.h"
#include "game/model/content.h"
#include "ui/overlay/diagram/viewport.h"

/* What stands for a piece. The floor gives the masonry and a template's hazard. */
Sprite sheet_art_sprite(const Canvas *canvas, Piece piece, const FloorRules *floor);

/* One piece on its floor, as large as fits in the middle of a box. */
void sheet_art_draw_piece(const Canvas *canvas, SDL_Rect box, Piece piece, const FloorRules *floor);

/* The viewport's unit is a panel. Where those are too small for art, each is a colour. */
void sheet_art_draw(const Canvas *canvas, const Viewport *viewport, Grid pieces,
                    const FloorRules *floor);

/* The same, fitted into a box. */
void sheet_art_draw_within(const Canvas *canvas, SDL_Rect box, Grid pieces,
                           const FloorRules *floor);
