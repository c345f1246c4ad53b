#include "ui/screens/screens.h"

static void restart(Screen *screen, const Row *row)
{
    (void)row;
    play_restart((Play *)screen->below, true);
}

static void fill(Page *page)
{
    page->title =
        ((Play *)page->screen.below)->view.game->phase == PHASE_WON ? "You won" : "You died";
    menu_add(&page->menu, "Restart", NULL, restart);
    menu_add(&page->menu, "Title screen", NULL, choose_title);
    menu_add(&page->menu, "Quit", NULL, choose_quit);
}

void result_open(Play *play)
{
    static const PageKind RESULT = {PAGE_NARROW, 1, .fill = fill};

    page_open(play->screen.app, &RESULT, sizeof(Page));
}
