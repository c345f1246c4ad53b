/* The ten best of one guest on one night, for each difficulty. */
#include "ui/menu/tabs.h"
#include "ui/screens/run_list.h"
#include "ui/screens/screens.h"

enum { PLACE, SCORE, MARK, STANDING, SEED, DATE };
enum { TAB_WIDTH = 60 };

typedef struct {
    Page page;
    Guest guest;
    int night;
    Tabs difficulties;
    char title[CELL_SIZE];
} TenBest;

static const ScoreTable *table_of(const TenBest *ten)
{
    int table = scores_table_of(ten->guest, ten->night, (Difficulty)ten->difficulties.chosen);

    return &ten->page.screen.app->profile.scores.tables[table];
}

static void play_seed(Screen *screen, const Row *row)
{
    const TenBest *ten = (TenBest *)screen;
    GamePlan plan = {.setup = app_setup(screen->app, MODE_RUN)};

    plan.setup.guest = ten->guest;
    plan.setup.night = ten->night;
    plan.setup.difficulty = (Difficulty)ten->difficulties.chosen;
    memcpy(plan.setup.seed, table_of(ten)->best[row->number].seed, SEED_SIZE);
    play_begin(screen->app, &plan);
}

static void describe(Row *row, const Score *score, const Content *content)
{
    RunSummary run = {.phase = score->won ? PHASE_WON : PHASE_DEAD,
                      .floor = score->floor,
                      .turn = score->turns,
                      .killer = score->killer};

    row->dim = score->assisted;
    row_cell(row, PLACE, "%d", row->number + 1);
    row_cell(row, SCORE, "%d", score->score);
    row_cell(row, MARK, "%s", score->assisted ? "*" : "");
    row_cell(row, STANDING, "%s", run_standing(&run).text);
    row_cell(row, SEED, "%s", score->seed);
    row_cell(row, DATE, "%s", score->date);
    row_help(row, "%s%s\n%s", run_story(&run, content).text,
             score->before_nights ? " Release 1.0." : "",
             score->assisted ? "* Assisted by the overlay, the bot, a mod, sim or --no-guards."
                             : "Choose it to play this seed again.");
}

static void fill(Page *page)
{
    const ScoreTable *table = table_of((TenBest *)page);

    page->title = ((TenBest *)page)->title;
    page->help = table->count ? NULL : "No run has ended on this difficulty yet.";
    for (int i = 0; i < table->count; i++)
        describe(menu_add(&page->menu, "", NULL, play_seed), &table->best[i],
                 page->screen.app->content);
}

static bool obey(Page *page, const Command *command)
{
    return tabs_command(&((TenBest *)page)->difficulties, page, command);
}

static void draw_tabs(Page *page, const Canvas *canvas, SDL_Rect box)
{
    tabs_draw(&((TenBest *)page)->difficulties, canvas, DIFFICULTY_NAMES, TAB_WIDTH, box);
}

void score_table_open(App *app, Guest guest, int night, Difficulty difficulty)
{
    static const PageKind BEST = {PAGE_WIDE, 2, fill, obey, .draw_banner = draw_tabs};
    static const Column COLUMNS[] = {{"", 5, TEXT_RIGHT},
                                     {"Score", 16, TEXT_RIGHT},
                                     {"", 6, TEXT_LEFT},
                                     {"Reached", 23, TEXT_LEFT},
                                     {"Seed", 31, TEXT_LEFT},
                                     {"Date", 19, TEXT_RIGHT},
                                     {0}};
    TenBest *ten = page_open(app, &BEST, sizeof *ten);

    ten->page.menu.columns = COLUMNS;
    ten->page.banner_height = TABS_HEIGHT;
    ten->guest = guest;
    ten->night = night;
    ten->difficulties = (Tabs){DIFFICULTY_COUNT, .chosen = (int)difficulty};
    snprintf(ten->title, sizeof ten->title, "%s, night %d",
             app->content->guests[guest].bend.description.title, night);
}
