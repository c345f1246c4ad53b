#include "platform/calendar.h"
#include "ui/screens/screens.h"

typedef struct {
    Page page;
    char seed[SEED_SIZE]; /* empty for one drawn at random */
} NewRun;

static void begin(Screen *screen, const Row *row)
{
    GamePlan plan = {app_setup(screen->app, MODE_RUN), .debug = screen->app->launch->debug};

    (void)row;
    memcpy(plan.setup.seed, ((NewRun *)screen)->seed, SEED_SIZE);
    play_begin(screen->app, &plan);
}

static void begin_daily(Screen *screen, const Row *row)
{
    SDL_strlcpy(((NewRun *)screen)->seed, calendar_now(ZONE_UTC).day, SEED_SIZE);
    begin(screen, row);
}

static void turn_difficulty(Screen *screen, const Row *row, int step)
{
    (void)row;
    screen->app->difficulty =
        (Difficulty)menu_turned((int)screen->app->difficulty, step, DIFFICULTY_COUNT);
}

static void type_seed(Screen *screen, const Row *row)
{
    (void)row;
    seed_entry_open(screen->app, ((NewRun *)screen)->seed);
}

static void add_difficulty(Menu *menu, const App *app)
{
    const DifficultyRules *rules = &app->content->difficulties[app->difficulty];
    const char *crowd = rules->extra_creatures > 0   ? "more"
                        : rules->extra_creatures < 0 ? "fewer"
                                                     : "the usual";
    Row *row = menu_add(menu, "Difficulty", NULL, NULL);

    row->turn = turn_difficulty;
    row_cell(row, 1, "%s", DIFFICULTY_NAMES[app->difficulty]);
    row_help(row,
             "%d hearts, %s creatures, and a Lodger at %d%% of your pace. Points count for %d%%.",
             rules->hearts, crowd, rules->lodger_pace, rules->score_percent);
}

static void fill(Page *page)
{
    const char *seed = ((NewRun *)page)->seed;
    Menu *menu = &page->menu;

    page->title = "New run";
    menu_add(menu, "Begin",
             "You wake in the cellar, beside a candle. Every turn is saved as you play.", begin);
    add_difficulty(menu, page->screen.app);
    row_cell(menu_add(menu, "Seed",
                      "A number or any word. The same seed always builds the same house.",
                      type_seed),
             1, "%s", *seed ? seed : "(random)");
    row_cell(menu_add(menu, "Daily run",
                      "Today's date in UTC is the seed, so the whole world has the same house.",
                      begin_daily),
             1, "%s", calendar_now(ZONE_UTC).day);
}

void new_run_open(App *app)
{
    static const PageKind NEW_RUN = {PAGE_USUAL, 2, .fill = fill};

    page_open(app, &NEW_RUN, sizeof(NewRun));
}
