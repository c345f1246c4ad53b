#include "ui/menu/menu_art.h"

#include "ui/gfx/shapes.h"

enum { ARROW_WIDTH = 10, GAUGE_HEIGHT = 4, NUMBER_WIDTH = 32, GAP = 4, ICON = 9 };

int menu_height(const Menu *menu, const Canvas *canvas)
{
    return (menu->count + (menu->columns && menu->count)) * ROW_HEIGHT * canvas->unit;
}

void menu_draw_text(const Canvas *canvas, SDL_Rect box, const char *text, Colour colour,
                    TextAlign align)
{
    TextStyle style = canvas_style(canvas, TEXT_BODY, colour, align);
    const int x[] = {
        [TEXT_LEFT] = box.x, [TEXT_CENTRE] = box.x + box.w / 2, [TEXT_RIGHT] = box.x + box.w};
    int spare_units = (box.h - canvas_line_height(canvas, TEXT_BODY)) / canvas->unit;

    text_draw_clipped(canvas->font, text, x[align], box.y + spare_units / 2 * canvas->unit, box.w,
                      style);
}

void menu_draw_icon(const Canvas *canvas, SDL_Rect *line, const char *icon)
{
    int side = ICON * canvas->unit;
    int spare_units = (line->h - side) / canvas->unit;

    sprites_draw(canvas->sprites, sprites_find(canvas->sprites, "%s", icon), line->x,
                 line->y + spare_units / 2 * canvas->unit, canvas->unit);
    rect_cut_left(line, ICON_PITCH * canvas->unit);
}

void menu_draw_button(const Canvas *canvas, SDL_Rect box, const char *label, bool lit)
{
    lit |= canvas_hovers(canvas, box);
    shape_box(canvas, box, canvas_colour(canvas, lit ? COLOUR_SELECTION : COLOUR_PANEL));
    shape_outline(canvas, box, canvas->unit,
                  canvas_colour(canvas, lit ? COLOUR_ACCENT : COLOUR_BORDER));
    menu_draw_text(canvas, box, label, lit ? COLOUR_ACCENT : COLOUR_TEXT, TEXT_CENTRE);
}

static void draw_dial(const Canvas *canvas, const Row *row, SDL_Rect box, Colour colour,
                      bool selected)
{
    int unit = canvas->unit;
    Colour arrows = selected ? COLOUR_ACCENT : COLOUR_BORDER;

    menu_draw_text(canvas, rect_cut_left(&box, ARROW_WIDTH * unit), "←", arrows, TEXT_LEFT);
    menu_draw_text(canvas, rect_cut_right(&box, ARROW_WIDTH * unit), "→", arrows, TEXT_RIGHT);
    if (row->gauge != NO_GAUGE) {
        SDL_Rect bar = rect_cut_left(&box, box.w - NUMBER_WIDTH * unit);

        bar = rect_centred(bar, bar.w - GAP * unit, GAUGE_HEIGHT * unit);
        shape_box(canvas, bar, canvas_colour(canvas, COLOUR_BORDER));
        bar.w = bar.w * row->gauge / 100;
        shape_box(canvas, bar, canvas_colour(canvas, colour));
    }
    menu_draw_text(canvas, box, row->cells[1], colour, TEXT_CENTRE);
}

static void draw_cells(const Menu *menu, const Canvas *canvas, int index, Colour colour)
{
    for (int column = 0; menu->columns[column].percent; column++) {
        SDL_Rect cell = menu_cell_box(menu, index, column);

        if (menu->picks_cells && index == menu->selected && column == menu->column)
            shape_outline(canvas, cell, canvas->unit, canvas_colour(canvas, COLOUR_ACCENT));
        menu_draw_text(canvas, rect_centred(cell, cell.w - GAP * canvas->unit, cell.h),
                       index < menu->first ? menu->columns[column].title
                                           : menu->rows[index].cells[column],
                       colour, menu->columns[column].align);
    }
}

/* The selected row has a flame beside it, so that colour alone does not tell. */
static void draw_selection(const Canvas *canvas, SDL_Rect box)
{
    Sprite flame = sprites_find(canvas->sprites, "flame");

    shape_box(canvas, box, canvas_colour(canvas, COLOUR_SELECTION));
    sprites_draw(canvas->sprites, flame, box.x + 2 * canvas->unit, box.y + 2 * canvas->unit,
                 canvas->unit);
}

static void draw_row(const Menu *menu, const Canvas *canvas, int index)
{
    const Row *row = &menu->rows[index];
    bool selected = index == menu->selected;
    Colour colour = selected ? COLOUR_ACCENT : row->dim ? COLOUR_TEXT_DIM : COLOUR_TEXT;
    SDL_Rect box = menu_cell_box(menu, index, 0);

    if (selected)
        draw_selection(canvas, menu_row_box(menu, index));
    if (menu->columns) {
        draw_cells(menu, canvas, index, colour);
        return;
    }
    if (row->icon)
        menu_draw_icon(canvas, &box, row->icon);
    menu_draw_text(canvas, box, row->cells[0], colour, TEXT_LEFT);
    rect_cut_left(&box,
                  text_width(canvas->font, row->cells[0], canvas->unit) + 2 * GAP * canvas->unit);
    if (row->turn)
        draw_dial(canvas, row, menu_dial_box(menu, index), colour, selected);
    else
        menu_draw_text(canvas, box, row->cells[1], selected ? COLOUR_TEXT : COLOUR_TEXT_DIM,
                       TEXT_RIGHT);
}

static void draw_scroll_bar(const Menu *menu, const Canvas *canvas)
{
    int height = menu->shown * ROW_HEIGHT * canvas->unit;
    SDL_Rect track = {menu->box.x + menu->box.w - 2 * canvas->unit, menu->box.y, 2 * canvas->unit,
                      height};
    SDL_Rect thumb = track;

    thumb.h = int_max(height * menu->shown / int_max(menu->count, 1), GAP * canvas->unit);
    thumb.y += (height - thumb.h) * menu->first / (menu->count - menu->shown);
    shape_box(canvas, track, canvas_colour(canvas, COLOUR_BACKGROUND));
    shape_box(canvas, thumb, canvas_colour(canvas, COLOUR_TEXT_DIM));
}

void menu_draw(Menu *menu, const Canvas *canvas, SDL_Rect box)
{
    if (menu->columns)
        rect_cut_top(&box, ROW_HEIGHT * canvas->unit);
    menu_place(menu, box, canvas->unit);
    if (menu->columns && menu->count)
        draw_cells(menu, canvas, menu->first - 1, COLOUR_TEXT_DIM);
    for (int index = menu->first; index < menu->first + menu->shown; index++)
        draw_row(menu, canvas, index);
    if (menu->shown < menu->count)
        draw_scroll_bar(menu, canvas);
}

void menu_flow_paragraph(const Canvas *canvas, const char *text, SDL_Rect *box, Colour colour)
{
    int height = text_wrapped_height(canvas->font, text, box->w, canvas->unit);

    menu_draw_paragraph(canvas, text, rect_cut_top(box, height), colour);
}

void menu_draw_paragraph(const Canvas *canvas, const char *text, SDL_Rect box, Colour colour)
{
    box.h -= box.h % canvas_line_height(canvas, TEXT_BODY);
    if (SDL_RectEmpty(&box))
        return;
    SDL_RenderSetClipRect(canvas->renderer, &box);
    text_draw_wrapped(canvas->font, text, box.x, box.y, box.w,
                      canvas_style(canvas, TEXT_BODY, colour, TEXT_LEFT));
    SDL_RenderSetClipRect(canvas->renderer, NULL);
}
