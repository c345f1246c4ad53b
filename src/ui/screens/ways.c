#include "ui/screens/ways.h"

#include "ui/gfx/shapes.h"
#include "ui/screens/replay_viewer.h"

enum { TEXT_HEIGHT = 36, BAR_HEIGHT = 5, GAP = 5 };

/* The page that stands between a row and its way, while there is none to show. */
typedef struct {
    Page page;
    const Play *play;
    WaySearch *search; /* the result page's */
    Watching watching;
} Waiting;

static void leave(Screen *screen, const Row *row)
{
    WaySearch *search = ((Waiting *)screen)->search;

    (void)row;
    if (search->status == WAY_SEARCHING)
        way_search_drop(search);
    app_go_back(screen);
}

static bool obey(Page *page, const Command *command)
{
    if (command_goes_back(command))
        leave(&page->screen, NULL);
    return command_goes_back(command);
}

static void fill(Page *page)
{
    bool searching = ((Waiting *)page)->search->status == WAY_SEARCHING;

    page->title = searching ? "Looking for a way" : "No way was found";
    page->back = searching ? "cancel" : "back";
    menu_add(&page->menu, searching ? "Cancel" : "Back", NULL, leave);
}

static const char *explanation(const Waiting *waiting)
{
    if (waiting->search->status == WAY_FAILED)
        return waiting->search->error.message;
    if (waiting->search->status == WAY_NOT_FOUND)
        return "The search has given up. That does not prove that there was no way, only that it "
               "found none.";
    return waiting->watching == WATCHING_WIN
               ? "The search is playing from the start, for a win without a scratch. It sees the "
                 "future, as no player can."
               : "The search is going back through your last fight, for a way out without a "
                 "scratch. It sees the future, as no player can.";
}

static void draw_banner(Page *page, const Canvas *canvas, SDL_Rect box)
{
    const Waiting *waiting = (Waiting *)page;

    menu_draw_paragraph(canvas, explanation(waiting),
                        rect_cut_top(&box, TEXT_HEIGHT * canvas->unit), COLOUR_TEXT);
    if (waiting->search->status != WAY_SEARCHING)
        return;

    SDL_Rect bar = rect_cut_top(&box, BAR_HEIGHT * canvas->unit);

    shape_box(canvas, bar, canvas_colour(canvas, COLOUR_BORDER));
    bar.w = bar.w * way_search_percent(waiting->search) / 100;
    shape_box(canvas, bar, canvas_colour(canvas, COLOUR_GHOST));
}

static void show_way(App *app, const Play *play, const WaySearch *search, Watching watching)
{
    replay_viewer_show_way(app, solver_answer(search->solver), watching, play->view.game->turn);
}

static int update(Page *page)
{
    const Waiting *waiting = (Waiting *)page;

    way_search_work(waiting->search);
    if (waiting->search->status == WAY_FOUND) {
        app_pop(&page->screen);
        show_way(page->screen.app, waiting->play, waiting->search, waiting->watching);
    }
    return waiting->search->status == WAY_SEARCHING ? NEXT_FRAME_SOON : NEXT_FRAME_NEVER;
}

static void watch(ResultPage *result, WaySearch *search, Watching watching)
{
    static const PageKind WAITING = {PAGE_USUAL, 0, fill, obey, draw_banner, .update = update};
    App *app = result->page.screen.app;

    if (search->status == WAY_FOUND) {
        show_way(app, result->play, search, watching);
        return;
    }

    Waiting *waiting = page_open(app, &WAITING, sizeof *waiting);

    waiting->play = result->play;
    waiting->search = search;
    waiting->watching = watching;
    waiting->page.banner_height = TEXT_HEIGHT + BAR_HEIGHT + GAP;
}

static bool has_way_out_to_seek(const Play *play)
{
    return play->view.game->phase == PHASE_DEAD && *play->record.path.text && !play->record.failing;
}

static void ask_way_out(ResultPage *result)
{
    way_search_ask_way_out(&result->way_out, result->play->record.path.text,
                           result->page.screen.app->content);
}

static void watch_way_out(Screen *screen, const Row *row)
{
    ResultPage *result = (ResultPage *)screen;

    (void)row;
    if (result->way_out.status == WAY_UNASKED)
        ask_way_out(result);
    watch(result, &result->way_out, WATCHING_WAY_OUT);
}

static void watch_win(Screen *screen, const Row *row)
{
    ResultPage *result = (ResultPage *)screen;
    GamePlan plan = result->play->plan;

    (void)row;
    plan.setup = result->play->view.game->setup; /* which has the seed that was drawn */
    if (result->win.status == WAY_UNASKED)
        way_search_ask_win(&result->win, &plan, screen->app->content);
    watch(result, &result->win, WATCHING_WIN);
}

void ways_begin(ResultPage *result, const Play *play)
{
    result->play = play;
    if (has_way_out_to_seek(play))
        ask_way_out(result);
}

void ways_offer_way_out(ResultPage *result)
{
    WayStatus status = result->way_out.status;
    bool in_vain = status == WAY_NOT_FOUND || status == WAY_FAILED;
    const char *label = status == WAY_FOUND ? "There was a way"
                        : in_vain           ? "No way was found"
                                            : "Was there a way?";

    if (!has_way_out_to_seek(result->play))
        return;

    Row *row = menu_add(&result->page.menu, label, NULL, watch_way_out);

    row->dim = in_vain;
    row->icon = status == WAY_FOUND ? "icon.comeback.haunted" : NULL;
}

void ways_offer_win(ResultPage *result)
{
    Mode mode = result->play->view.game->setup.mode;

    if (mode == MODE_RUN)
        menu_add(&result->page.menu, "Watch this house won", NULL, watch_win);
    else if (mode == MODE_LEVEL && play_can_restart(result->play))
        menu_add(&result->page.menu, "Watch this level won", NULL, watch_win);
}

int ways_update(Page *page)
{
    WaySearch *search = &((ResultPage *)page)->way_out;

    way_search_work(search);
    return search->status == WAY_SEARCHING ? NEXT_FRAME_SOON : NEXT_FRAME_NEVER;
}

void ways_release(Page *page)
{
    way_search_drop(&((ResultPage *)page)->way_out);
    way_search_drop(&((ResultPage *)page)->win);
}
