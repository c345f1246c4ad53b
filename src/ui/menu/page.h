/* A page is a screen that is one framed menu, over the dimmed screen that it was opened from.
 *
 *     +--------------------------+
 *     | title                    |
 *     | banner                   |
 *     | rows         | side      |
 *     | foot         |           |
 *     | the selected row's help  |
 *     | prompts             Back |
 *     +--------------------------+
 *
 * A page with more to remember is a struct that begins with a Page. */
#pragma once

#include "ui/app/app.h"
#include "ui/menu/menu_art.h"

/* In units. */
enum { PAGE_NARROW = 220, PAGE_USUAL = 300, PAGE_WIDE = 414 };

typedef struct Page Page;

typedef struct {
    int width;
    int help_lines;

    /* Sets the title and adds the rows. */
    void (*fill)(Page *page);

    /* The rest may be NULL. */

    /* Offered each command before the menu; true if it was used. */
    bool (*command)(Page *page, const Command *command);

    void (*draw_banner)(Page *page, const Canvas *canvas, SDL_Rect box);
    void (*release)(Page *page);

    /* Called while the page has a `side_width`. The foot is whatever the rows leave. */
    void (*draw_side)(Page *page, const Canvas *canvas, SDL_Rect box);
    void (*draw_foot)(Page *page, const Canvas *canvas, SDL_Rect box);

    /* These two are as a screen's. */
    int (*update)(Page *page);
    void (*enter)(Page *page);
} PageKind;

struct Page {
    Screen screen;
    const PageKind *kind;
    Menu menu;
    const char *title;
    const char *help;  /* shown in place of the row's own, unless NULL */
    const char *back;  /* what going back is called */
    int banner_height; /* these three are in units */
    int side_width;
    int side_height; /* as far as the window has room; the rows have as much */
    SDL_Rect back_button;
};

/* `size` is that of the struct that begins with the Page. */
void *page_open(App *app, const PageKind *kind, size_t size);
