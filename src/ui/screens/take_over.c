#include "ui/screens/take_over.h"

#include "ui/menu/page.h"
#include "ui/play/play.h"

enum { BANNER_HEIGHT = 28 };

typedef struct {
    Page page;
    const Game *start; /* or NULL */
    const Game *shown;
} TakeOver;

static void take_start(Screen *screen, const Row *row)
{
    (void)row;
    play_take_over(screen->app, ((TakeOver *)screen)->start);
}

static void take_shown(Screen *screen, const Row *row)
{
    (void)row;
    play_take_over(screen->app, ((TakeOver *)screen)->shown);
}

static void fill(Page *page)
{
    const Game *start = ((TakeOver *)page)->start;
    const Game *shown = ((TakeOver *)page)->shown;
    bool shows_start = start && start->turn == shown->turn && start->phase == shown->phase;

    page->title = start ? "Try again" : "Take over";
    if (start)
        row_cell(menu_add(&page->menu, "From where the way begins", NULL, take_start), 1, "turn %d",
                 start->turn);
    if (!shows_start && play_can_take_over(shown))
        row_cell(menu_add(&page->menu, "From here", NULL, take_shown), 1,
                 shown->phase == PHASE_ROCKET ? "in flight, after turn %d" : "turn %d",
                 shown->turn);
}

static void draw_banner(Page *page, const Canvas *canvas, SDL_Rect box)
{
    menu_draw_paragraph(canvas,
                        ((TakeOver *)page)->shown->setup.mode == MODE_RUN
                            ? "This begins a new run, which counts as assisted. The old one and "
                              "its score stay as they are."
                            : "This begins a new try, which counts as assisted.",
                        box, COLOUR_TEXT_DIM);
}

void take_over_open(App *app, const Game *start, const Game *shown)
{
    static const PageKind TAKE_OVER = {PAGE_USUAL, 0, fill, .draw_banner = draw_banner};
    TakeOver *take_over = page_open(app, &TAKE_OVER, sizeof *take_over);

    take_over->page.banner_height = BANNER_HEIGHT;
    take_over->start = start;
    take_over->shown = shown;
}
