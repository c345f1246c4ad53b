#include "ui/gfx/shapes.h"
#include "ui/screens/run_list.h"
#include "ui/screens/screens.h"

enum { PLACE, SCORE, MARK, STANDING, SEED, DATE };
enum { TAB_WIDTH = 60, GAP = 3 };

typedef struct {
    Page page;
    Difficulty difficulty;
    SDL_Rect tabs[DIFFICULTY_COUNT];
} BestScores;

static const ScoreTable *table_of(const BestScores *scores)
{
    return &scores->page.screen.app->profile.scores.tables[scores->difficulty];
}

static void play_seed(Screen *screen, const Row *row)
{
    const BestScores *scores = (BestScores *)screen;
    GamePlan plan = {.setup = app_setup(screen->app, MODE_RUN)};

    plan.setup.difficulty = scores->difficulty;
    memcpy(plan.setup.seed, table_of(scores)->best[row->number].seed, SEED_SIZE);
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
    row_help(row, "%s\n%s", run_story(&run, content).text,
             score->assisted ? "* Assisted by the overlay, the bot, a mod, sim or --no-guards."
                             : "Choose it to play this seed again.");
}

static void fill(Page *page)
{
    const ScoreTable *table = table_of((BestScores *)page);

    page->title = "Best scores";
    page->help = table->count ? NULL : "No run has ended on this difficulty yet.";
    for (int i = 0; i < table->count; i++)
        describe(menu_add(&page->menu, "", NULL, play_seed), &table->best[i],
                 page->screen.app->content);
}

static bool obey(Page *page, const Command *command)
{
    BestScores *scores = (BestScores *)page;
    int step = command_is(command, CONTROL_EAST) - command_is(command, CONTROL_WEST);
    Difficulty chosen = (Difficulty)menu_turned((int)scores->difficulty, step, DIFFICULTY_COUNT);

    for (Difficulty each = 0; each < DIFFICULTY_COUNT; each++) {
        if (command_clicks(command, scores->tabs[each]))
            chosen = each;
    }
    if (chosen == scores->difficulty)
        return false;
    scores->difficulty = chosen;
    page->menu.selected = 0;
    app_play(page->screen.app, SOUND_MENU_MOVE);
    return true;
}

static void draw_tabs(Page *page, const Canvas *canvas, SDL_Rect box)
{
    BestScores *scores = (BestScores *)page;
    int unit = canvas->unit;

    box = rect_centred(rect_cut_top(&box, ROW_HEIGHT * unit),
                       (DIFFICULTY_COUNT * (TAB_WIDTH + GAP) + 2 * ROW_HEIGHT) * unit,
                       ROW_HEIGHT * unit);
    menu_draw_text(canvas, rect_cut_left(&box, ROW_HEIGHT * unit), "←", COLOUR_TEXT_DIM, TEXT_LEFT);
    for (Difficulty each = 0; each < DIFFICULTY_COUNT; each++) {
        scores->tabs[each] = rect_cut_left(&box, TAB_WIDTH * unit);
        rect_cut_left(&box, GAP * unit);
        menu_draw_button(canvas, scores->tabs[each], DIFFICULTY_NAMES[each],
                         each == scores->difficulty);
    }
    menu_draw_text(canvas, box, "→", COLOUR_TEXT_DIM, TEXT_CENTRE);
}

void best_scores_open(App *app)
{
    static const PageKind BEST = {PAGE_WIDE, 2, fill, obey, .draw_banner = draw_tabs};
    static const Column COLUMNS[] = {{"", 5, TEXT_RIGHT},
                                     {"Score", 16, TEXT_RIGHT},
                                     {"", 6, TEXT_LEFT},
                                     {"Reached", 23, TEXT_LEFT},
                                     {"Seed", 31, TEXT_LEFT},
                                     {"Date", 19, TEXT_RIGHT},
                                     {0}};
    BestScores *scores = page_open(app, &BEST, sizeof *scores);

    profile_fresh_scores(&app->profile);
    scores->page.menu.columns = COLUMNS;
    scores->page.banner_height = ROW_HEIGHT + GAP;
    scores->difficulty = app->difficulty;
}
