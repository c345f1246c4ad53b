#include "ui/screens/run_list.h"
#include "ui/screens/screens.h"

enum { WHEN, SEED, STANDING, SCORE, MARK };

typedef struct {
    Page page;
    RunList list;
} PastRuns;

/* A run that is not over can be watched or continued, so it has a small page of its own. */
typedef struct {
    Page page;
    Path path;
    Words story;
} Unfinished;

static void watch_unfinished(Screen *screen, const Row *row)
{
    (void)row;
    replay_viewer_begin(screen->app, ((Unfinished *)screen)->path.text);
}

static void carry_on(Screen *screen, const Row *row)
{
    (void)row;
    play_resume(screen->app, ((Unfinished *)screen)->path.text);
}

static void fill_unfinished(Page *page)
{
    page->title = "Unfinished";
    page->help = ((Unfinished *)page)->story.text;
    menu_add(&page->menu, "Watch the replay", NULL, watch_unfinished);
    menu_add(&page->menu, "Continue", NULL, carry_on);
}

static void open_run(Screen *screen, const Row *row)
{
    static const PageKind UNFINISHED = {PAGE_NARROW, 2, .fill = fill_unfinished};
    RunList *list = &((PastRuns *)screen)->list;
    const ListedRun *run = run_list_read(list, row->number);
    Path path = run_list_path(list, row->number);

    if (!run_can_go_on(run)) {
        replay_viewer_begin(screen->app, path.text);
        return;
    }

    Unfinished *page = page_open(screen->app, &UNFINISHED, sizeof *page);

    page->path = path;
    page->story = run_story(&run->summary, screen->app->content);
}

static void describe(Row *row, RunList *list)
{
    const FolderEntry *file = &list->files[row->number];
    const ListedRun *run = run_list_read(list, row->number);
    const RunSummary *summary = &run->summary;
    const struct tm *changed = localtime(&file->changed);

    if (changed)
        strftime(row->cells[WHEN], CELL_SIZE, "%Y-%m-%d %H:%M", changed);
    if (run->fault) {
        const char *from_the_name = strstr(run->fault, file->name);

        row->dim = true;
        row_cell(row, STANDING, "Unreadable");
        row_help(row, "%s", from_the_name ? from_the_name : run->fault);
        return;
    }
    row_cell(row, SEED, "%s", summary->setup.seed);
    row_cell(row, STANDING, "%s%s", run_standing(summary).text, run_can_go_on(run) ? "…" : "");
    row_cell(row, SCORE, "%d", summary->score);
    row_cell(row, MARK, "%s", summary->assisted ? "*" : "");
    row_help(row, "%s\nOn %s%s.", run_story(summary, list->app->content).text,
             DIFFICULTY_NAMES[summary->setup.difficulty], summary->assisted ? ", assisted" : "");
}

static void fill(Page *page)
{
    RunList *list = &((PastRuns *)page)->list;
    Menu *menu = &page->menu;
    const Canvas *canvas = app_canvas(page->screen.app);
    int in_view = canvas->height / (ROW_HEIGHT * canvas->unit);

    page->title = "Past runs";
    page->help = list->count ? NULL : "There are none yet. Every run is kept here as you play it.";
    for (int i = 0; i < list->count; i++) {
        Row *row = menu_add(menu, "", NULL, open_run);

        if (abs(i - menu->selected) <= in_view)
            describe(row, list);
    }
}

static void release(Page *page)
{
    run_list_close(&((PastRuns *)page)->list);
}

void past_runs_open(App *app)
{
    static const PageKind PAST_RUNS = {PAGE_WIDE, 2, fill, .release = release};
    static const Column COLUMNS[] = {
        {"Last played", 28, TEXT_LEFT}, {"Seed", 32, TEXT_LEFT}, {"Reached", 23, TEXT_LEFT},
        {"Score", 14, TEXT_RIGHT},      {"", 3, TEXT_LEFT},      {0}};
    PastRuns *runs = page_open(app, &PAST_RUNS, sizeof *runs);

    runs->page.menu.columns = COLUMNS;
    runs->list = run_list_open(app);
}
