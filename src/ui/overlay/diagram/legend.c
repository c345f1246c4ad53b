#include "ui/overlay/diagram/legend.h"

#include "ui/gfx/shapes.h"

/* In units. */
enum { ROW_HEIGHT = 10, SWATCH_SIDE = 9, LABEL_INDENT = 11, LEAST_GAP = 3 };

/* Moves a cell on to the place of the next entry, in a space whose corner is 0,0. */
static void advance(SDL_Rect *cell, const Legend *entry, int columns, const Canvas *canvas,
                    int width)
{
    int column = int_max(1, width / columns);
    int needed = text_width(canvas->font, entry->label, canvas->unit) + LABEL_INDENT * canvas->unit;

    cell->x += cell->w;
    if (cell->x > 0 && cell->x + needed > width) {
        cell->x = 0;
        cell->y += cell->h;
    }
    cell->w = (needed + LEAST_GAP * canvas->unit + column - 1) / column * column;
    cell->h = ROW_HEIGHT * canvas->unit;
}

int legend_height(const Legend *legend, int columns, const Canvas *canvas, int width)
{
    SDL_Rect cell = {0};

    for (const Legend *entry = legend; entry->label; entry++)
        advance(&cell, entry, columns, canvas, width);
    return cell.y + cell.h;
}

void legend_draw(const Legend *legend, int columns, const Canvas *canvas, SDL_Rect *space)
{
    int unit = canvas->unit;
    SDL_Rect cell = {0};

    for (const Legend *entry = legend; entry->label; entry++) {
        advance(&cell, entry, columns, canvas, space->w);

        SDL_Point at = {space->x + cell.x, space->y + cell.y};

        symbol_sign(canvas, (SDL_Rect){at.x, at.y + unit, SWATCH_SIDE * unit, SWATCH_SIDE * unit},
                    entry->swatch, entry->colour, entry->mark);
        text_draw_clipped(canvas->font, entry->label, at.x + LABEL_INDENT * unit, at.y,
                          space->w - cell.x - LABEL_INDENT * unit,
                          canvas_style(canvas, TEXT_BODY, COLOUR_TEXT, TEXT_LEFT));
    }
    rect_cut_top(space, cell.y + cell.h);
}
