/* How a room is furnished. It is worked out from the room's own walls, its purpose, the floor and
 * the seed, so it is never stored, and no rule knows of it.
 *
 * Furniture takes the place of walls that stand out into the room, so whatever looks solid is. A
 * hidden door counts as wall, and no other room is looked at, so a plan betrays neither. */
#pragma once

#include "game/model/state.h"

enum { DECOR_MOST_SIDE = AREA_MOST_SIDE, DECOR_MOST_PIECES = 128 };

typedef enum {
    PIECE_STANDING, /* furniture, in place of wall */
    PIECE_FIXTURE,  /* over a wall's face: the purpose's own, 3 wide less any wing with no room */
    PIECE_WINDOW,   /* in the face of an outer wall */
    PIECE_HANGING,  /* on any other face */
    PIECE_RUG,      /* on open floor */
} PieceKind;

typedef struct {
    PieceKind kind;
    Box box;
    /* For a fixture, the column of its art that it begins with. Otherwise, which of its looks. */
    unsigned variant;
    bool of_purpose; /* it shows the room's purpose, if there is art for that, and not the floor */
} Piece;

/* No two pieces share a panel. */
typedef struct {
    int count;
    Piece pieces[DECOR_MOST_PIECES];
} DecorPlan;

/* A level gets only windows and hangings, since any of its walls may hide a door or a room. One
 * larger than DECOR_MOST_SIDE stays bare. */
void decor_plan(DecorPlan *plan, const Game *game, const Area *area);
