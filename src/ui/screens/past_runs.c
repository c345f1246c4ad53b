#include "files/runs/run_import.h"
#include "platform/calendar.h"
#include "platform/host.h"
#include "platform/journal.h"
#include "ui/gfx/shapes.h"
#include "ui/screens/parts/setup_art.h"
#include "ui/screens/run_list.h"
#include "ui/screens/screens.h"

enum { WHEN, SEED, GUEST, NIGHT, STANDING, SCORE, MARK };
enum { BANNER_HEIGHT = 15 };

typedef struct {
    Page page;
    RunList list;
} PastRuns;

/* The page of one run, and the question that may be put over it. */
typedef struct {
    Page page;
    PastRuns *runs;
    Row row; /* the run's own, in the list */
} RunPage;

static void describe(Row *row, RunList *list)
{
    const FolderEntry *file = &list->files[row->number];
    const ListedRun *run = run_list_read(list, row->number);
    const RunSummary *summary = &run->summary;
    Date changed = calendar_date(file->changed, ZONE_LOCAL);

    row_cell(row, WHEN, "%s %.5s", changed.day, changed.clock);
    if (run->fault) {
        const char *from_the_name = strstr(run->fault, file->name);

        row->dim = true;
        row_cell(row, STANDING, "Unreadable");
        row_help(row, "%s", from_the_name ? from_the_name : run->fault);
        return;
    }
    row_cell(row, SEED, "%s", summary->setup.seed);
    row_cell(row, GUEST, "%s", guest_short_title(list->app->content, summary->setup.guest));
    row_cell(row, NIGHT, "%d", summary->setup.night);
    row_cell(row, STANDING, "%s%s", run_standing(summary).text, run_can_go_on(run) ? "…" : "");
    row_cell(row, SCORE, "%d", summary->score);
    row_cell(row, MARK, "%s", summary->marks.assisted ? "*" : "");
    row_help(row, "%s\n%s, night %d, on %s%s.", run_story(summary, list->app->content).text,
             list->app->content->guests[summary->setup.guest].bend.description.title,
             summary->setup.night, DIFFICULTY_NAMES[summary->setup.difficulty],
             summary->marks.assisted ? ", assisted" : "");
}

static Path path_of(const Screen *screen)
{
    const RunPage *page = (const RunPage *)screen;

    return run_list_path(&page->runs->list, page->row.number);
}

static void open_over(Screen *screen, const PageKind *kind, PastRuns *runs, const Row *row)
{
    RunPage *page = page_open(screen->app, kind, sizeof *page);

    page->runs = runs;
    page->row = *row;
}

static void draw_identity(Page *page, const Canvas *canvas, SDL_Rect box)
{
    const Row *row = &((RunPage *)page)->row;
    char text[HELP_SIZE];

    snprintf(text, sizeof text, "%s%s%s", row->cells[WHEN], *row->cells[SEED] ? " • seed " : "",
             row->cells[SEED]);
    menu_draw_text(canvas, rect_cut_top(&box, canvas_line_height(canvas, TEXT_BODY)), text,
                   COLOUR_TEXT_DIM, TEXT_CENTRE);
}

static void delete_run(Screen *screen, const Row *row)
{
    PastRuns *runs = ((RunPage *)screen)->runs;
    Error error;

    (void)row;
    if (journal_delete(path_of(screen).text, &error))
        run_list_forget(&runs->list, ((RunPage *)screen)->row.number);
    else
        notice_post(&screen->app->notice, "This run was not deleted:", error.message);
    app_pop(screen->below);
}

static void keep_run(Screen *screen, const Row *row)
{
    (void)row;
    app_pop(screen);
}

/* Keeping lies where Delete lay on the page before, so a double click deletes nothing. */
static void fill_question(Page *page)
{
    page->title = "Delete this run?";
    page->banner_height = BANNER_HEIGHT;
    page->help = "It cannot be brought back. Your best scores stay as they are.";
    page->back = "keep it";
    menu_add(&page->menu, "Delete it", NULL, delete_run);
    menu_add(&page->menu, "Keep it", NULL, keep_run);
}

static void ask_to_delete(Screen *screen, const Row *row)
{
    static const PageKind QUESTION = {PAGE_USUAL, 2, fill_question, .draw_banner = draw_identity};
    RunPage *page = (RunPage *)screen;

    (void)row;
    open_over(screen, &QUESTION, page->runs, &page->row);
    ((Page *)screen->app->top)->menu.selected = 1;
}

static void watch(Screen *screen, const Row *row)
{
    const RunPage *page = (RunPage *)screen;

    (void)row;
    run_list_doubt(&page->runs->list, page->row.number); /* the overlay may mark it */
    replay_viewer_begin(screen->app, path_of(screen).text);
}

static void carry_on(Screen *screen, const Row *row)
{
    (void)row;
    play_resume(screen->app, path_of(screen).text);
}

static void download(Screen *screen, const Row *row)
{
    (void)row;
    host_download(path_of(screen).text);
}

static void fill_run(Page *page)
{
    RunPage *own = (RunPage *)page;
    const ListedRun *run = run_list_read(&own->runs->list, own->row.number);

    describe(&own->row, &own->runs->list);
    page->title = run->fault ? "Unreadable" : run_can_go_on(run) ? "Unfinished" : "Finished";
    page->banner_height = BANNER_HEIGHT;
    page->help = own->row.help;
    menu_add(&page->menu, "Watch the replay", NULL, watch)->dim = run->fault;
    if (run_can_go_on(run))
        menu_add(&page->menu, "Continue", NULL, carry_on);
    if (!HOST.has_folders)
        menu_add(&page->menu, "Download", NULL, download);
    menu_add(&page->menu, "Delete…", NULL, ask_to_delete);
}

static void open_run(Screen *screen, const Row *row)
{
    static const PageKind RUN = {PAGE_USUAL, 2, fill_run, .draw_banner = draw_identity};

    open_over(screen, &RUN, (PastRuns *)screen, row);
}

static void choose_file(App *app)
{
    (void)app;
    host_choose_file();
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
    if (!HOST.has_folders)
        menu_add_link(menu, "Open a file…", "A run from any Fairhaunt. Or drop it on this page.",
                      choose_file);
}

static void add_file(PastRuns *runs, const char *path)
{
    App *app = runs->page.screen.app;
    Error error = {"Nothing can be saved."};
    Path copy;

    if (!app->profile.writes ||
        !run_import(path, app->profile.runs.text, app->content, &copy, &error)) {
        notice_post(&app->notice, "That run was not added.", error.message);
        return;
    }
    run_list_close(&runs->list);
    runs->list = run_list_open(app);
    for (int i = 0; i < runs->list.count; i++) {
        if (strcmp(runs->list.files[i].name, path_name(copy.text)) == 0)
            runs->page.menu.selected = i;
    }
}

static bool take_dropped_file(Page *page, const Command *command)
{
    if (command->kind == COMMAND_DROP)
        add_file((PastRuns *)page, command->text);
    return command->kind == COMMAND_DROP;
}

static void release(Page *page)
{
    run_list_close(&((PastRuns *)page)->list);
}

void past_runs_open(App *app)
{
    static const PageKind PAST_RUNS = {PAGE_WIDE, 2, fill, take_dropped_file, .release = release};
    static const Column COLUMNS[] = {{"Last played", 25, TEXT_LEFT},
                                     {"Seed", 17, TEXT_LEFT},
                                     {"Guest", 17, TEXT_LEFT},
                                     {"Night", 8, TEXT_CENTRE},
                                     {"Reached", 19, TEXT_LEFT},
                                     {"Score", 11, TEXT_RIGHT},
                                     {"", 3, TEXT_LEFT},
                                     {0}};
    PastRuns *runs = page_open(app, &PAST_RUNS, sizeof *runs);

    runs->page.menu.columns = COLUMNS;
    runs->list = run_list_open(app);
}

void past_runs_open_with(App *app, const char *path)
{
    past_runs_open(app);
    add_file((PastRuns *)app->top, path);
}
