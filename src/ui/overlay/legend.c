#include "ui/overlay/legend.h"

#include "ui/overlay/viewport.h"
#include "ui/shapes.h"

/* In units. */
enum { ROW_HEIGHT = 10, SWATCH_SIDE = 9, LABEL_INDENT = 12 };

Colour legend_ink(const Canvas *canvas, Colour colour)
{
    SDL_Color under = canvas_colour(canvas, colour);
    int brightness = (3 * under.r + 6 * under.g + under.b) / 10;

    return brightness > UINT8_MAX * 3 / 5 ? COLOUR_BLACK : COLOUR_WHITE;
}

static void draw_swatch(const Legend *entry, const Canvas *canvas, SDL_Rect box)
{
    SDL_Color colour = canvas_colour(canvas, entry->colour);
    SDL_Point centre = {box.x + box.w / 2, box.y + box.h / 2};
    bool filled = entry->swatch == SWATCH_BOX || entry->swatch == SWATCH_DOT;

    switch (entry->swatch) {
    case SWATCH_BOX:
        shape_box(canvas, box, colour);
        break;
    case SWATCH_OUTLINE:
        shape_outline(canvas, box, canvas->unit, colour);
        break;
    case SWATCH_DOT:
        shape_disc(canvas, centre, entry->mark ? box.w / 2 : box.w / 3, colour);
        break;
    case SWATCH_RING:
        shape_ring(canvas, centre, box.w / 2, canvas->unit, colour);
        break;
    case SWATCH_LINE:
        shape_box(canvas, rect_centred(box, box.w, canvas->unit), colour);
        break;
    }
    if (entry->mark)
        viewport_label(canvas, box, entry->mark,
                       filled ? legend_ink(canvas, entry->colour) : entry->colour);
}

void legend_draw(const Legend *legend, const Canvas *canvas, SDL_Rect *space)
{
    int unit = canvas->unit;
    SDL_Rect row = {0};

    for (int i = 0; legend[i].label; i++) {
        if (i % 2 == 0)
            row = rect_cut_top(space, ROW_HEIGHT * unit);
        SDL_Rect cell = rect_cut_left(&row, space->w / 2);

        draw_swatch(&legend[i], canvas,
                    (SDL_Rect){cell.x, cell.y + unit, SWATCH_SIDE * unit, SWATCH_SIDE * unit});
        rect_cut_left(&cell, LABEL_INDENT * unit);
        text_draw_clipped(canvas->font, legend[i].label, cell.x, cell.y, cell.w,
                          canvas_style(canvas, TEXT_BODY, COLOUR_TEXT, TEXT_LEFT));
    }
}
