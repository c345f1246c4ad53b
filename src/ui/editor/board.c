#include "ui/editor/board.h"

#include "ui/editor/strokes.h"

static Sheet *sheet_of(const Board *board)
{
    return &board->draft->document.sheet;
}

static Panel onto_sheet(const Board *board, Panel panel)
{
    Grid pieces = sheet_of(board)->pieces;

    return (Panel){int_clamp(panel.x, 0, pieces.width - 1),
                   int_clamp(panel.y, 0, pieces.height - 1)};
}

void board_reset(Board *board)
{
    Grid pieces = sheet_of(board)->pieces;

    board->stroke.going = false;
    board->cursor = (Panel){pieces.width / 2, pieces.height / 2};
    board->viewport = (Viewport){.grain = SPRITE_PANEL, .zoom = 1};
}

void board_follow_sheet(Board *board)
{
    board->cursor = onto_sheet(board, board->cursor);
}

static void check(Board *board)
{
    if (draft_check(board->draft, board->report))
        return;
    board->stroke.going = false;
    error_prefix(board->report, "That cannot be done: ");
}

/* Only drawing adds to what the stroke has done. The others are made again from its beginning. */
static void carry_stroke(Board *board, Panel last)
{
    const Stroke *stroke = &board->stroke;

    if (stroke->moves || stroke->tool != TOOL_DRAW)
        draft_revert(board->draft);
    if (stroke->moves)
        stroke_move(sheet_of(board), stroke->from, board->cursor);
    else if (stroke->tool == TOOL_BOX)
        stroke_box(sheet_of(board), stroke->from, board->cursor, stroke->piece);
    else if (stroke->tool == TOOL_FILL)
        stroke_fill(sheet_of(board), stroke->from, stroke->piece);
    else
        stroke_line(sheet_of(board), last, board->cursor, stroke->piece);
    check(board);
}

static void begin_stroke(Board *board, bool erases)
{
    board_let_go(board);

    Piece piece = erases ? TERRAIN_FLOOR : board->palette->chosen;
    bool on_thing = stroke_can_move(*grid_at(sheet_of(board)->pieces, board->cursor));

    board->stroke = (Stroke){.going = true,
                             .moves = on_thing && !erases,
                             .tool = piece == PIECE_PLAYER ? TOOL_DRAW : board->tool,
                             .piece = piece,
                             .from = board->cursor};
    carry_stroke(board, board->cursor);
}

void board_let_go(Board *board)
{
    Stroke *stroke = &board->stroke;

    /* A thing that is pressed, and not dragged, is painted over. */
    if (stroke->going && stroke->moves && !stroke->dragged) {
        stroke_dab(sheet_of(board), stroke->from, stroke->piece);
        check(board);
    }
    stroke->going = false;
    draft_commit(board->draft);
}

static void move_cursor(Board *board, Panel to)
{
    Panel last = board->cursor;

    board->cursor = onto_sheet(board, to);
    if (!board->stroke.going || panel_equal(last, board->cursor))
        return;
    board->stroke.dragged = true;
    carry_stroke(board, last);
}

static void resize(Board *board, Direction edge, int step)
{
    bool is_room = board->draft->document.sheet.is_room;
    int most = is_room ? MAX_AREA_SIDE - 2 : MAX_LEVEL_SIDE;

    board_let_go(board);
    if (stroke_resize(sheet_of(board), edge, step, most))
        check(board);
    else if (step > 0)
        error_set(board->report, "A %s is at most %d panels each way.", is_room ? "room" : "level",
                  most);
    else
        error_set(board->report, "That edge can come no further in%s.",
                  is_room ? "" : " while the player or the stairs are by it");
    draft_commit(board->draft);
    board_follow_sheet(board);
}

static void keep_cursor_in_sight(Board *board, Direction direction)
{
    SDL_Rect cursor = viewport_panel(&board->viewport, board->cursor);
    SDL_Rect seen;

    if (!SDL_IntersectRect(&cursor, &board->viewport.box, &seen) || !SDL_RectEquals(&seen, &cursor))
        viewport_nudge(&board->viewport, direction);
}

static bool is_brush(Control control)
{
    return control == CONTROL_CONFIRM || control == CONTROL_WAIT || control == CONTROL_BACK;
}

static bool use_keys(Board *board, const Command *command)
{
    Direction direction;

    if (command_direction(command, &direction) && command->aimed) {
        resize(board, direction == EAST || direction == WEST ? EAST : SOUTH,
               direction == EAST || direction == SOUTH ? 1 : -1);
    } else if (command_direction(command, &direction)) {
        move_cursor(board, panel_toward(board->cursor, direction));
        keep_cursor_in_sight(board, direction);
    } else if (command->kind == COMMAND_PRESS && is_brush(command->control)) {
        if (!command->repeated)
            begin_stroke(board, command->control == CONTROL_BACK);
    } else if (command_is(command, CONTROL_LOOK)) {
        palette_choose(board->palette, *grid_at(sheet_of(board)->pieces, board->cursor));
    } else {
        return false;
    }
    return true;
}

static bool use_handles(Board *board, const Command *command)
{
    for (int i = 0; i < 2 * DIRECTION_COUNT; i++) {
        if (command_clicks(command, board->handles[i / 2][i % 2])) {
            resize(board, (Direction)(i / 2), i % 2 ? 1 : -1);
            return true;
        }
    }
    return false;
}

/* A drag that begins off the sheet, or with the middle button, is left to pan. */
static bool use_pointer(Board *board, const Command *command)
{
    bool clicks = command->kind == COMMAND_CLICK && command->button != POINTER_MIDDLE;
    Panel panel;

    if ((!clicks && command->kind != COMMAND_POINT) || board->viewport.dragging ||
        !viewport_panel_at(&board->viewport, command->at, &panel) ||
        (!board->stroke.going && !grid_holds(sheet_of(board)->pieces, panel)))
        return false;
    move_cursor(board, panel);
    if (clicks)
        begin_stroke(board, command->button == POINTER_RIGHT);
    return true;
}

bool board_command(Board *board, const Command *command)
{
    if (command->kind == COMMAND_UNCLICK || command->kind == COMMAND_AWAY ||
        (command->kind == COMMAND_RELEASE && is_brush(command->control)))
        board_let_go(board);
    return use_keys(board, command) || use_handles(board, command) || use_pointer(board, command) ||
           viewport_command(&board->viewport, command);
}
