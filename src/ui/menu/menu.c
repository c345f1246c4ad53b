#include "ui/menu/menu.h"

#include "base/memory.h"
#include "ui/app/app.h"
#include "ui/gfx/shapes.h"

enum { MARKER_WIDTH = 13, RIGHT_MARGIN = 6, DIAL_WIDTH = 112 };

void menu_clear(Menu *menu)
{
    menu->count = 0;
}

void menu_free(Menu *menu)
{
    free(menu->rows);
}

Row *menu_add(Menu *menu, const char *label, const char *help, Choose *choose)
{
    if (menu->count == menu->room) {
        menu->room = 2 * menu->room + 8;
        menu->rows = memory_resize(menu->rows, (size_t)menu->room, sizeof *menu->rows);
    }

    Row *row = &menu->rows[menu->count];

    *row = (Row){.number = menu->count++, .gauge = NO_GAUGE, .choose = choose};
    row_cell(row, 0, "%s", label);
    row_help(row, "%s", help ? help : "");
    return row;
}

static void follow_link(Screen *screen, const Row *row)
{
    row->go(screen->app);
}

Row *menu_add_link(Menu *menu, const char *label, const char *help, void (*go)(App *app))
{
    Row *row = menu_add(menu, label, help, follow_link);

    row->go = go;
    return row;
}

void row_cell(Row *row, int column, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(row->cells[column], CELL_SIZE, format, arguments);
    va_end(arguments);
}

void row_help(Row *row, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(row->help, HELP_SIZE, format, arguments);
    va_end(arguments);
}

const Row *menu_selected(const Menu *menu)
{
    return menu->count ? &menu->rows[int_min(menu->selected, menu->count - 1)] : NULL;
}

void menu_place(Menu *menu, SDL_Rect box, int unit)
{
    menu->box = box;
    menu->unit = unit;
    menu->shown = int_min(menu->count, int_max(1, box.h / (ROW_HEIGHT * unit)));
    menu->selected = int_clamp(menu->selected, 0, menu->count - 1);
    menu->first = int_clamp(menu->first, menu->selected - menu->shown + 1, menu->selected);
    menu->first = int_clamp(menu->first, 0, menu->count - menu->shown);
}

SDL_Rect menu_row_box(const Menu *menu, int index)
{
    int height = ROW_HEIGHT * menu->unit;

    return (SDL_Rect){menu->box.x, menu->box.y + (index - menu->first) * height, menu->box.w,
                      height};
}

SDL_Rect menu_cell_box(const Menu *menu, int index, int column)
{
    SDL_Rect rest = menu_row_box(menu, index);

    rect_cut_left(&rest, MARKER_WIDTH * menu->unit);
    rect_cut_right(&rest, RIGHT_MARGIN * menu->unit);

    SDL_Rect cell = rest;
    int width = rest.w;

    for (int i = 0; menu->columns && i <= column; i++)
        cell = rect_cut_left(&rest, width * menu->columns[i].percent / 100);
    return cell;
}

SDL_Rect menu_dial_box(const Menu *menu, int index)
{
    SDL_Rect row = menu_cell_box(menu, index, 0);

    return rect_cut_right(&row, DIAL_WIDTH * menu->unit);
}

static int last_column(const Menu *menu)
{
    int last = 0;

    while (menu->columns[last + 1].percent)
        last++;
    return last;
}

static void select_row(Menu *menu, const Screen *owner, int index)
{
    if (index != menu->selected)
        app_play(owner->app, SOUND_MENU_MOVE);
    menu->selected = index;
}

/* Both act on a copy of the row, since what they call may fill the menu again. */
static void turn(const Menu *menu, Screen *owner, int step)
{
    Row row = *menu_selected(menu);

    if (row.turn) {
        row.turn(owner, &row, step);
        app_play(owner->app, SOUND_MENU_MOVE);
    }
}

static void choose(const Menu *menu, Screen *owner)
{
    Row row = *menu_selected(menu);

    if (row.choose) {
        app_play(owner->app, SOUND_MENU_CHOOSE);
        row.choose(owner, &row);
    } else {
        turn(menu, owner, 1);
    }
}

static void move(Menu *menu, Screen *owner, Direction direction, bool repeated)
{
    int step = direction == NORTH || direction == WEST ? -1 : 1;

    if (direction == NORTH || direction == SOUTH)
        select_row(menu, owner,
                   repeated ? int_clamp(menu->selected + step, 0, menu->count - 1)
                            : menu_turned(menu->selected, step, menu->count));
    else if (menu->picks_cells)
        menu->column = int_clamp(menu->column + step, 1, last_column(menu));
    else if (!repeated || menu_selected(menu)->gauge != NO_GAUGE)
        turn(menu, owner, step);
}

/* Selects what lies under the pointer, if anything does. */
static bool point(Menu *menu, const Screen *owner, SDL_Point at)
{
    for (int index = menu->first; index < int_min(menu->first + menu->shown, menu->count);
         index++) {
        SDL_Rect row = menu_row_box(menu, index);

        if (!SDL_PointInRect(&at, &row))
            continue;
        select_row(menu, owner, index);
        for (int column = 1; menu->picks_cells && column <= last_column(menu); column++) {
            if (at.x >= menu_cell_box(menu, index, column).x)
                menu->column = column;
        }
        return true;
    }
    return false;
}

static void click(const Menu *menu, Screen *owner, SDL_Point at)
{
    SDL_Rect dial = menu_dial_box(menu, menu->selected);

    if (menu_selected(menu)->turn && at.x >= dial.x)
        turn(menu, owner, at.x < dial.x + dial.w / 2 ? -1 : 1);
    else
        choose(menu, owner);
}

static void scroll(Menu *menu, int notches)
{
    menu->first = int_clamp(menu->first - int_clamp(notches, -menu->count, menu->count), 0,
                            menu->count - menu->shown);
    menu->selected = int_clamp(menu->selected, menu->first, menu->first + menu->shown - 1);
}

void menu_command(Menu *menu, Screen *owner, const Command *command)
{
    Direction direction;

    if (menu->count == 0)
        return;
    if (command_direction(command, &direction))
        move(menu, owner, direction, command->repeated);
    else if (command_chooses(command))
        choose(menu, owner);
    else if (command->kind == COMMAND_POINT)
        point(menu, owner, command->at);
    else if (command->kind == COMMAND_WHEEL)
        scroll(menu, command->notches);
    else if (command_clicks(command, menu->box) && point(menu, owner, command->at))
        click(menu, owner, command->at);
}
