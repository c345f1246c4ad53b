/* A row of tabs in a page's banner, which left and right go through and the mouse clicks. */
#pragma once

#include "ui/menu/page.h"

enum { MOST_TABS = 4, TABS_HEIGHT = ROW_HEIGHT + 4 };

typedef struct {
    int count, chosen;
    SDL_Rect boxes[MOST_TABS]; /* as last drawn */
} Tabs;

/* True if the command chose another tab. The page then selects its first row. */
bool tabs_command(Tabs *tabs, Page *page, const Command *command);

/* Each is `width` units wide. */
void tabs_draw(Tabs *tabs, const Canvas *canvas, const char *const *labels, int width,
               SDL_Rect box);
