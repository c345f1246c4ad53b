#include "ui/screens/screens.h"

static void resume(Screen *screen, const Row *row)
{
    (void)row;
    app_pop(screen);
}

static void restart(Screen *screen, const Row *row)
{
    (void)row;
    play_restart((Play *)screen->below, true);
}

static void fill(Page *page)
{
    page->title = "Paused";
    menu_add(&page->menu, "Resume", NULL, resume);
    menu_add(&page->menu, "Restart", NULL, restart);
    menu_add(&page->menu, "Title screen", NULL, choose_title);
    menu_add(&page->menu, "Quit", NULL, choose_quit);
}

void pause_open(Play *play)
{
    static const PageKind PAUSE = {PAGE_NARROW, 1, .fill = fill};

    page_open(play->screen.app, &PAUSE, sizeof(Page));
}
