#include "ui/overlay/diagram/legend.h"

#include "ui/gfx/shapes.h"

/* In units. */
enum { ROW_HEIGHT = 10, SWATCH_SIDE = 9, LABEL_INDENT = 12 };

void legend_draw(const Legend *legend, const Canvas *canvas, SDL_Rect *space)
{
    int unit = canvas->unit;
    SDL_Rect row = {0};

    for (int i = 0; legend[i].label; i++) {
        if (i % 2 == 0)
            row = rect_cut_top(space, ROW_HEIGHT * unit);
        SDL_Rect cell = rect_cut_left(&row, space->w / 2);
        SDL_Rect swatch = {cell.x, cell.y + unit, SWATCH_SIDE * unit, SWATCH_SIDE * unit};

        symbol_sign(canvas, swatch, legend[i].swatch, legend[i].colour, legend[i].mark);
        rect_cut_left(&cell, LABEL_INDENT * unit);
        text_draw_clipped(canvas->font, legend[i].label, cell.x, cell.y, cell.w,
                          canvas_style(canvas, TEXT_BODY, COLOUR_TEXT, TEXT_LEFT));
    }
}
