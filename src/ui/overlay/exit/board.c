#include "ui/overlay/exit/board.h"

enum { STEPS_A_SECOND = 4 };

ExitBoard exit_board_of(const ExhibitKind *kind)
{
    ExitBoard board = {exhibit_of(kind, STEPS_A_SECOND), .guard = true};

    board.exhibit.viewport.grain = SPRITE_PANEL;
    return board;
}

void exit_board_free(ExitBoard *board)
{
    exit_trace_free(&board->standing);
    exit_trace_free(&board->tried);
    exit_trace_free(&board->hovered);
    refusals_clear(&board->refusals);
}

ExitListener exit_board_renew(ExitBoard *board)
{
    refusals_clear(&board->refusals);
    board->hovering = false;
    return exit_trace_listener(&board->standing);
}

void exit_board_show(ExitBoard *board, const ExitTrace *trace)
{
    Grid grid = trace->question.grid;
    int last = 2 * trace->answer.waves;

    board->shown = trace;
    board->exhibit.viewport.content = (SDL_FRect){0, 0, (float)grid.width, (float)grid.height};
    timeline_load(&board->exhibit.timeline, last, last);
}

/* The trace may be NULL. */
static ExitAnswer check_chair(const ExitBoard *board, Panel chair, ExitTrace *trace)
{
    ExitQuestion question = board->standing.question;
    ExitListener listener = exit_trace_listener(trace);

    question.candidate = &chair;
    return exit_check(&question, trace ? &listener : NULL);
}

void exit_board_try(ExitBoard *board, Panel chair)
{
    check_chair(board, chair, &board->tried);
    exit_board_show(board, &board->tried);
}

ExitAnswer exit_board_ask(const ExitBoard *board, Panel chair)
{
    return check_chair(board, chair, NULL);
}

bool exit_board_panel_at(const ExitBoard *board, SDL_Point pixel, Panel *panel)
{
    return viewport_panel_at(&board->exhibit.viewport, pixel, panel) &&
           grid_holds(board->standing.question.grid, *panel);
}

int exit_board_wave(const ExitBoard *board)
{
    return (board->exhibit.timeline.step + 1) / 2;
}

WaveState exit_board_state(const ExitBoard *board, Panel panel)
{
    int step = board->exhibit.timeline.step;
    bool promoted = step == 0 || (step % 2 == 0 && !exit_board_answered(board));

    return exit_trace_state(board->shown, panel, exit_board_wave(board), promoted);
}

void exit_board_follow(ExitBoard *board, const Canvas *canvas, bool may_hover)
{
    Panel panel;
    bool hovering = may_hover && viewport_hovers(&board->exhibit.viewport, canvas, &panel) &&
                    grid_holds(board->standing.question.grid, panel);

    if (hovering && !(board->hovering && panel_equal(panel, board->hovered.candidate)))
        check_chair(board, panel, &board->hovered);
    board->hovering = hovering;
    board->exhibit.restless = board->shading && !refusals_seek(&board->refusals, &board->standing);
}
