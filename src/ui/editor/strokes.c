#include "ui/editor/strokes.h"

#include "base/memory.h"

static bool must_stay(const Sheet *sheet, Piece piece)
{
    return !sheet->is_room &&
           (piece == PIECE_PLAYER || (piece == TERRAIN_STAIRS && sheet_count(sheet, piece) == 1));
}

void stroke_dab(Sheet *sheet, Panel panel, Piece piece)
{
    Grid pieces = sheet->pieces;

    if (*grid_at(pieces, panel) == piece || must_stay(sheet, *grid_at(pieces, panel)))
        return;
    for (int i = 0; piece == PIECE_PLAYER && i < pieces.width * pieces.height; i++) {
        if (pieces.cells[i] == PIECE_PLAYER)
            pieces.cells[i] = TERRAIN_FLOOR;
    }
    *grid_at(pieces, panel) = piece;
}

void stroke_line(Sheet *sheet, Panel from, Panel to, Piece piece)
{
    if (piece == PIECE_PLAYER)
        from = to;
    stroke_dab(sheet, from, piece);
    while (!panel_equal(from, to)) {
        from = panel_toward(from, panel_bearing(from, to));
        stroke_dab(sheet, from, piece);
    }
}

void stroke_box(Sheet *sheet, Panel from, Panel to, Piece piece)
{
    Box box = {int_min(from.x, to.x), int_min(from.y, to.y), abs(to.x - from.x) + 1,
               abs(to.y - from.y) + 1};

    for (int i = 0; i < box.width * box.height; i++) {
        Panel panel = box_outside(box, (Panel){i % box.width, i / box.width});

        if (piece != TERRAIN_WALL || !box_holds(box_grown(box, -1), panel))
            stroke_dab(sheet, panel, piece);
    }
}

void stroke_fill(Sheet *sheet, Panel panel, Piece piece)
{
    Grid pieces = sheet->pieces;
    Piece old = *grid_at(pieces, panel);

    if (old == piece || old == PIECE_PLAYER || old == TERRAIN_STAIRS)
        return;

    Panel *filled = memory_new((size_t)pieces.width * (size_t)pieces.height, sizeof *filled);
    int count = 1;

    filled[0] = panel;
    *grid_at(pieces, panel) = piece;
    for (int i = 0; i < count * DIRECTION_COUNT; i++) {
        Panel next = panel_toward(filled[i / DIRECTION_COUNT], (Direction)(i % DIRECTION_COUNT));

        if (grid_holds(pieces, next) && *grid_at(pieces, next) == old) {
            *grid_at(pieces, next) = piece;
            filled[count++] = next;
        }
    }
    free(filled);
}

bool stroke_can_move(Piece piece)
{
    return piece == PIECE_PLAYER || piece == TERRAIN_STAIRS || piece >= PIECE_ITEMS ||
           piece_item(piece) != ITEM_KIND_COUNT;
}

void stroke_move(Sheet *sheet, Panel from, Panel to)
{
    if (*grid_at(sheet->pieces, to) != TERRAIN_FLOOR)
        return;
    *grid_at(sheet->pieces, to) = *grid_at(sheet->pieces, from);
    *grid_at(sheet->pieces, from) = TERRAIN_FLOOR;
}

/* The row or column that lies `depth` panels in from an edge. */
static Grid line_at(Grid grid, Direction edge, int depth)
{
    const Box LINES[] = {{0, depth, grid.width, 1},
                         {grid.width - 1 - depth, 0, 1, grid.height},
                         {0, grid.height - 1 - depth, grid.width, 1},
                         {depth, 0, 1, grid.height}};

    return grid_window(grid, LINES[edge]);
}

static Piece *along(Grid line, int i)
{
    return grid_at(line, line.width == 1 ? (Panel){0, i} : (Panel){i, 0});
}

static bool is_solid(Grid line)
{
    for (int i = 0; i < line.width * line.height; i++) {
        if (*along(line, i) != TERRAIN_WALL)
            return false;
    }
    return true;
}

/* The walls that met the old frame run on to the new one. */
static void open_old_frame(Grid pieces, Direction edge)
{
    Grid frame = line_at(pieces, edge, 1);
    Grid inside = line_at(pieces, edge, 2);

    for (int i = 0; i < frame.width * frame.height; i++) {
        if (*along(inside, i) != TERRAIN_WALL && !terrain_is_doorway(*along(inside, i)))
            *along(frame, i) = TERRAIN_FLOOR;
    }
}

bool stroke_resize(Sheet *sheet, Direction edge, int step, int most)
{
    bool across = edge == EAST || edge == WEST;
    Box box = {edge == WEST ? -step : 0, edge == NORTH ? -step : 0,
               sheet->pieces.width + (across ? step : 0),
               sheet->pieces.height + (across ? 0 : step)};
    int length = across ? box.width : box.height;

    if (length < 1 || length > most)
        return false;

    bool framed = !sheet->is_room && length >= 3 && is_solid(line_at(sheet->pieces, edge, 0));
    Sheet resized = sheet_copy(sheet);

    sheet_reframe(&resized, box, framed ? TERRAIN_WALL : TERRAIN_FLOOR);
    if (framed && step > 0)
        open_old_frame(resized.pieces, edge);
    else if (framed)
        grid_fill(line_at(resized.pieces, edge, 0), TERRAIN_WALL);

    bool loses = !sheet->is_room && (sheet_count(&resized, PIECE_PLAYER) == 0 ||
                                     sheet_count(&resized, TERRAIN_STAIRS) == 0);

    sheet_free(loses ? &resized : sheet);
    if (!loses)
        *sheet = resized;
    return !loses;
}
