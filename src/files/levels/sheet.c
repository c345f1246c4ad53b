#include "files/levels/sheet.h"

#include <ctype.h>

#include "base/memory.h"

const char *const FIELD_NAMES[FIELD_COUNT + 1] = {"title",  "hint", "countdown", "wax",
                                                  "hearts", "goal", "floor",     "arena"};

static size_t panels_of(const Sheet *sheet)
{
    return (size_t)sheet->pieces.width * (size_t)sheet->pieces.height;
}

Sheet sheet_read(const char *text, size_t size)
{
    Piece digits[DIGIT_COUNT] = {0};
    Sheet sheet = {0};
    GridFile file;
    Header header;
    Error unused;

    grid_file_begin(&file, "", text, size, NULL, &unused);
    while (grid_file_next_header(&file, &header)) {
        int field = phrase_among(header.name, FIELD_NAMES);

        if (field >= 0)
            phrase_copy(header.value, sheet.fields[field], LEVEL_TEXT_SIZE);
        else if (header_digit(header) >= 0)
            digits[header_digit(header)] = piece_named(header.value);
    }
    sheet.pieces = grid_file_grid(&file, ANY_GLYPHS);
    for (Piece *piece = sheet.pieces.cells; piece < sheet.pieces.cells + panels_of(&sheet);
         piece++) {
        if (isdigit(*piece))
            *piece = digits[*piece - '0'];
    }
    return sheet;
}

Sheet sheet_copy(const Sheet *sheet)
{
    Sheet copy = *sheet;

    copy.pieces.cells = memory_new(panels_of(sheet), 1);
    grid_copy(copy.pieces, sheet->pieces);
    return copy;
}

void sheet_free(Sheet *sheet)
{
    free(sheet->pieces.cells);
    sheet->pieces = (Grid){0};
}

bool sheet_equal(const Sheet *a, const Sheet *b)
{
    for (Field field = 0; field < FIELD_COUNT; field++) {
        if (strcmp(a->fields[field], b->fields[field]) != 0)
            return false;
    }
    return a->pieces.width == b->pieces.width && a->pieces.height == b->pieces.height &&
           panel_equal(a->origin, b->origin) &&
           memcmp(a->pieces.cells, b->pieces.cells, panels_of(a)) == 0;
}

int sheet_count(const Sheet *sheet, Piece piece)
{
    int count = 0;

    for (size_t i = 0; i < panels_of(sheet); i++)
        count += sheet->pieces.cells[i] == piece;
    return count;
}

void sheet_reframe(Sheet *sheet, Box box, Piece filling)
{
    Grid old = sheet->pieces;
    Box kept = box_overlap(box, (Box){0, 0, old.width, old.height});

    sheet->pieces =
        grid_over(memory_new((size_t)box.width, (size_t)box.height), box.width, box.height);
    sheet->origin = box_inside(box, sheet->origin);
    grid_fill(sheet->pieces, filling);
    grid_copy(
        grid_window(sheet->pieces, (Box){kept.x - box.x, kept.y - box.y, kept.width, kept.height}),
        grid_window(old, kept));
    free(old.cells);
}
