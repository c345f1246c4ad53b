/* The exit check on show: all that its view and its lab share.
 *
 * Step 0 of the timeline is the grid as it was laid. Wave w is marked in step 2w - 1 and promoted
 * in step 2w, except that the last step gives the answer, over the last wave as it was marked.
 *
 * Panels count from the corner of the checked grid, which is made of Terrain. */
#pragma once

#include "game/model/level.h"
#include "ui/overlay/exhibit.h"
#include "ui/overlay/exit/refusals.h"

typedef struct {
    Exhibit exhibit;

    /* The owner sets these. */
    Panel corner; /* added to a panel whenever it is named */
    const LevelItem *items;
    int item_count;
    const LevelCreature *creatures;
    int creature_count;
    bool guard;
    bool shading;
    bool over_game; /* the colours let what is under them show through */

    ExitTrace standing;     /* the grid as it is now, with no chair tried */
    ExitTrace tried;        /* the same with a chair */
    ExitTrace hovered;      /* the same with a chair under the pointer, if `hovering` */
    const ExitTrace *shown; /* the check on the timeline */
    bool hovering;
    Refusals refusals;
} ExitBoard;

extern const char *const EXIT_CODE[];
extern const Legend EXIT_LEGEND[];

ExitBoard exit_board_of(const ExhibitKind *kind);
void exit_board_free(ExitBoard *board);

/* The grid has changed. Run its check, with no chair, for the listener that this returns. */
ExitListener exit_board_renew(ExitBoard *board);

/* Puts a check of that grid on the timeline, at its answer. */
void exit_board_show(ExitBoard *board, const ExitTrace *trace);

/* Runs the check with a chair on a panel, and shows it. */
void exit_board_try(ExitBoard *board, Panel chair);

/* The answer for a chair on a panel, with nothing shown. */
ExitAnswer exit_board_ask(const ExitBoard *board, Panel chair);

/* The grid's panel under a pixel, if there is one. */
bool exit_board_panel_at(const ExitBoard *board, SDL_Point pixel, Panel *panel);

/* The wave that the timeline is at, and the state that it gives a panel. */
int exit_board_wave(const ExitBoard *board);
WaveState exit_board_state(const ExitBoard *board, Panel panel);

static inline bool exit_board_answered(const ExitBoard *board)
{
    return board->exhibit.timeline.step == board->exhibit.timeline.last;
}

/* Before a frame: tries a chair under the pointer if `may_hover`, and goes on with the shading. */
void exit_board_follow(ExitBoard *board, const Canvas *canvas, bool may_hover);

/* In words.c. */
void exit_board_explain(ExitBoard *board);

/* In picture.c. */
void exit_board_draw(const ExitBoard *board, const Canvas *canvas);
