#include "ui/menu/tabs.h"

#include "ui/gfx/shapes.h"

enum { GAP = 3 };

bool tabs_command(Tabs *tabs, Page *page, const Command *command)
{
    int step = command_is(command, CONTROL_EAST) - command_is(command, CONTROL_WEST);
    int chosen = menu_turned(tabs->chosen, step, tabs->count);

    for (int each = 0; each < tabs->count; each++) {
        if (command_clicks(command, tabs->boxes[each]))
            chosen = each;
    }
    if (chosen == tabs->chosen)
        return false;
    tabs->chosen = chosen;
    page->menu.selected = 0;
    app_play(page->screen.app, SOUND_MENU_MOVE);
    return true;
}

void tabs_draw(Tabs *tabs, const Canvas *canvas, const char *const *labels, int width, SDL_Rect box)
{
    int unit = canvas->unit;

    box = rect_centred(rect_cut_top(&box, ROW_HEIGHT * unit),
                       (tabs->count * (width + GAP) + 2 * ROW_HEIGHT) * unit, ROW_HEIGHT * unit);
    menu_draw_text(canvas, rect_cut_left(&box, ROW_HEIGHT * unit), "←", COLOUR_TEXT_DIM, TEXT_LEFT);
    for (int each = 0; each < tabs->count; each++) {
        tabs->boxes[each] = rect_cut_left(&box, width * unit);
        rect_cut_left(&box, GAP * unit);
        menu_draw_button(canvas, tabs->boxes[each], labels[each], each == tabs->chosen);
    }
    menu_draw_text(canvas, box, "→", COLOUR_TEXT_DIM, TEXT_CENTRE);
}
