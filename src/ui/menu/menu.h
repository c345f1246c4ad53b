/* A list of rows that keys, a controller and the mouse all work alike.
 *
 * Its owner clears it and adds the rows again before each frame and each command, so they never
 * go stale. Only the selection and the scrolling last. */
#pragma once

#include "ui/app/screen.h"

enum { MOST_COLUMNS = 7, CELL_SIZE = 96, HELP_SIZE = 400, ROW_HEIGHT = 14, NO_GAUGE = -1 };

typedef struct Row Row;
typedef void Choose(Screen *screen, const Row *row);

struct Row {
    char cells[MOST_COLUMNS][CELL_SIZE]; /* with no columns: a label, and a value */
    char help[HELP_SIZE];                /* for the owner to show while the row is selected */
    int number;                          /* the owner's own */
    int gauge;                           /* per cent, or NO_GAUGE */
    bool dim;
    const char *icon;     /* a small sprite's name, for a menu with no columns; or NULL */
    void (*go)(App *app); /* of a link */
    Choose *choose;       /* or NULL */
    void (*turn)(Screen *screen, const Row *row, int step); /* left is -1, right 1; or NULL */
};

typedef struct {
    const char *title;
    int percent; /* of the width */
    TextAlign align;
} Column;

typedef struct {
    const Column *columns; /* ends with one of no width; NULL for labels and values */
    bool picks_cells;      /* left and right choose among the columns after the first */

    Row *rows;
    int count, room;
    int selected, column;
    int first, shown; /* the rows in view */
    SDL_Rect box;     /* where those were last drawn */
    int unit;
} Menu;

void menu_clear(Menu *menu);
void menu_free(Menu *menu);

/* The row is good until the next is added. `help` and `choose` may be NULL. A link needs only
 * the app to do what it does. */
Row *menu_add(Menu *menu, const char *label, const char *help, Choose *choose);
Row *menu_add_link(Menu *menu, const char *label, const char *help, void (*go)(App *app));
void row_cell(Row *row, int column, const char *format, ...) PRINTF_LIKE(3, 4);
void row_help(Row *row, const char *format, ...) PRINTF_LIKE(2, 3);

/* NULL if there are no rows. */
const Row *menu_selected(const Menu *menu);

void menu_command(Menu *menu, Screen *owner, const Command *command);

/* For `turn`: a step through `count` choices, round and round. */
static inline int menu_turned(int choice, int step, int count)
{
    return (choice + step + count) % count;
}

/* The parts of a row as last drawn, for menu_art.c and for the pointer. */
SDL_Rect menu_row_box(const Menu *menu, int index);
SDL_Rect menu_cell_box(const Menu *menu, int index, int column);
SDL_Rect menu_dial_box(const Menu *menu, int index);

/* Fits as many rows into the box as it holds, with the selected one among them. */
void menu_place(Menu *menu, SDL_Rect box, int unit);
