#include "ui/editor/board_art.h"

#include <stdio.h>

#include "ui/editor/sheet_art.h"
#include "ui/gfx/shapes.h"
#include "ui/overlay/diagram/knobs.h"
#include "ui/overlay/diagram/symbols.h"

enum { HANDLE_THICKNESS = 13, HANDLE_LENGTH = 17 };

static const float OUT_OF_REACH = 0.35F;

static void draw_number(const Canvas *canvas, SDL_Rect box, int number, Colour colour)
{
    char text[16];

    snprintf(text, sizeof text, "%d", number);
    symbol_label(canvas, box, text, colour);
}

/* The last round of a check that fails has spread as far as it can, so what it left is cut off. */
static void draw_waves(const Board *board, const Canvas *canvas, bool numbered)
{
    const ExitTrace *round = &board->draft->last_round;
    Grid grid = round->question.grid;
    Box visible = viewport_visible(&board->viewport, (Box){0, 0, grid.width, grid.height});
    SDL_Color red = colour_faded(canvas_colour(canvas, COLOUR_WAVE_BLOCKED), OUT_OF_REACH);

    for (int i = 0; i < visible.width * visible.height; i++) {
        Panel panel = box_outside(visible, (Panel){i % visible.width, i / visible.width});
        SDL_Rect box = viewport_panel(&board->viewport, panel);
        int wave = exit_trace_wave(round, panel);

        if (!round->answer.reachable &&
            exit_trace_state(round, panel, round->answer.waves, true) == WAVE_EMPTY)
            shape_box(canvas, box, red);
        else if (numbered && wave > 0 &&
                 *grid_at(board->draft->document.sheet.pieces, panel) == TERRAIN_FLOOR)
            draw_number(canvas, rect_inset(box, box.w / 8), wave, COLOUR_WAVE_CURRENT);
    }
}

/* The locks are numbered in the order that leads to the dead end. */
static void draw_verdict(const Board *board, const Canvas *canvas)
{
    const LevelVerdict *verdict = &board->draft->verdict;

    if (verdict->outcome != LEVEL_WALLED_OFF && verdict->outcome != LEVEL_LOCKED_OUT)
        return;
    for (int i = 0; i < verdict->order_count; i++) {
        SDL_Rect box = viewport_panel(&board->viewport, verdict->order[i]);
        SDL_Rect badge = {box.x, box.y, box.w / 2, box.h / 2};

        shape_box(canvas, badge, canvas_colour(canvas, COLOUR_WARNING));
        draw_number(canvas, badge, i + 1, COLOUR_BLACK);
    }
    symbol_alarm(canvas, viewport_panel(&board->viewport, verdict->cut_off));
}

static void draw_way(const Board *board, const Canvas *canvas, const WinSearch *search)
{
    for (int i = 1; i < search->way_length; i++)
        shape_line(canvas, symbol_middle(viewport_panel(&board->viewport, search->way[i - 1])),
                   symbol_middle(viewport_panel(&board->viewport, search->way[i])), canvas->unit,
                   canvas_colour(canvas, COLOUR_GOOD));
}

static void draw_cursor(const Board *board, const Canvas *canvas)
{
    SDL_Rect box = viewport_panel(&board->viewport, board->cursor);

    if (!canvas->pointing || canvas_hovers(canvas, box))
        shape_outline(canvas, rect_inset(box, -canvas->unit), canvas->unit,
                      canvas_colour(canvas, COLOUR_ACCENT));
}

/* They keep their places as the sheet grows, so that one can be clicked again and again. */
static void draw_handles(Board *board, const Canvas *canvas, SDL_Rect *box)
{
    int thickness = HANDLE_THICKNESS * canvas->unit;
    int length = HANDLE_LENGTH * canvas->unit;
    SDL_Rect strips[DIRECTION_COUNT];

    strips[NORTH] = rect_cut_top(box, thickness);
    strips[SOUTH] = rect_cut_bottom(box, thickness);
    strips[EAST] = rect_cut_right(box, thickness);
    strips[WEST] = rect_cut_left(box, thickness);
    for (Direction edge = NORTH; edge < DIRECTION_COUNT; edge++) {
        bool upright = edge == EAST || edge == WEST;
        SDL_Rect both = upright ? rect_centred(strips[edge], thickness, 2 * length)
                                : rect_centred(strips[edge], 2 * length, thickness);

        board->handles[edge][0] = (upright ? rect_cut_top : rect_cut_left)(&both, length);
        board->handles[edge][1] = both;
        knobs_draw_button(canvas, board->handles[edge][0], "-", false);
        knobs_draw_button(canvas, board->handles[edge][1], "+", false);
    }
}

void board_art_draw(Board *board, const Canvas *canvas, SDL_Rect box, const WinSearch *search,
                    bool numbered)
{
    const Draft *draft = board->draft;
    Grid pieces = draft->document.sheet.pieces;
    Box whole = {0, 0, pieces.width, pieces.height};
    Viewport *viewport = &board->viewport;

    draw_handles(board, canvas, &box);
    viewport->content = (SDL_FRect){0, 0, (float)pieces.width, (float)pieces.height};
    viewport_place(viewport, box);
    SDL_RenderSetClipRect(canvas->renderer, &box);
    sheet_art_draw(canvas, viewport, pieces, draft->showroom.floor);
    if (viewport->scale >= SPRITE_PANEL)
        viewport_rule(viewport, canvas, viewport_visible(viewport, whole));
    shape_outline(canvas, rect_inset(viewport_box(viewport, whole), -canvas->unit), canvas->unit,
                  canvas_colour(canvas, COLOUR_BORDER));
    if (draft->last_round.marked_in)
        draw_waves(board, canvas, numbered);
    draw_verdict(board, canvas);
    draw_way(board, canvas, search);
    draw_cursor(board, canvas);
    SDL_RenderSetClipRect(canvas->renderer, NULL);
}
