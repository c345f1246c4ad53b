/* The best score of each guest on each night. Each opens its own ten best. */
#include "ui/gfx/shapes.h"
#include "ui/menu/portrait.h"
#include "ui/screens/parts/setup_art.h"
#include "ui/screens/screens.h"

enum { BANNER_HEIGHT = 17, NIGHT_PERCENT = 12 };

typedef struct {
    Page page;
    Column columns[1 + GUEST_COUNT + 1]; /* the night, the guests, and the end */
} BestScores;

/* Of one guest on one night. */
typedef struct {
    const Score *best; /* or NULL */
    Difficulty difficulty;
    bool won;
} Standing;

/* One that was earned outranks any that was assisted. */
static bool outranks(const Score *score, const Score *best)
{
    return !best ||
           (score->assisted != best->assisted ? best->assisted : score->score > best->score);
}

static Standing standing_of(const App *app, Guest guest, int night)
{
    Standing standing = {.difficulty = app->difficulty};

    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const ScoreTable *table =
            &app->profile.scores.tables[scores_table_of(guest, night, difficulty)];

        for (const Score *score = table->best; score < table->best + table->count; score++) {
            standing.won |= score->won && !score->assisted;
            if (outranks(score, standing.best)) {
                standing.best = score;
                standing.difficulty = difficulty;
            }
        }
    }
    standing.won |= standing.best && standing.best->won;
    return standing;
}

/* All that are open, and any that a flag has played. */
static int last_night_listed(const App *app)
{
    for (int night = LAST_NIGHT; night > app_last_night(app); night--) {
        for (Guest guest = 0; guest < GUEST_COUNT; guest++) {
            if (standing_of(app, guest, night).best)
                return night;
        }
    }
    return app_last_night(app);
}

static void open_table(Screen *screen, const Row *row)
{
    Guest guest = (Guest)(((Page *)screen)->menu.column - 1);

    score_table_open(screen->app, guest, row->number,
                     standing_of(screen->app, guest, row->number).difficulty);
}

static void fill(Page *page)
{
    const App *app = page->screen.app;
    int last = last_night_listed(app);

    page->title = "Best scores";
    for (int night = 0; night <= last; night++) {
        Row *row = menu_add(&page->menu, "",
                            "Choose one for its ten best on each difficulty. ✓ won   * assisted",
                            open_table);

        row_cell(row, 0, "%d", night);
        for (Guest guest = 0; guest < GUEST_COUNT; guest++) {
            Standing standing = standing_of(app, guest, night);

            if (standing.best)
                row_cell(row, 1 + (int)guest, "%d%s%s", standing.best->score,
                         standing.best->assisted ? "*" : "", standing.won ? " ✓" : "");
            else
                row_cell(row, 1 + (int)guest, "–");
        }
    }
}

/* Each stands over its column, which is as wide in the banner as in the rows. */
static void draw_guests(Page *page, const Canvas *canvas, SDL_Rect box)
{
    Menu columns = {page->menu.columns, .box = box, .unit = canvas->unit};

    for (Guest guest = 0; guest < GUEST_COUNT; guest++) {
        SDL_Rect place = menu_cell_box(&columns, 0, 1 + (int)guest);

        place.h = box.h;
        portrait_draw_bare(canvas, guest_sprite(canvas, guest), place);
    }
}

void best_scores_open(App *app)
{
    static const PageKind BEST = {PAGE_WIDE, 1, fill, .draw_banner = draw_guests};
    BestScores *scores = page_open(app, &BEST, sizeof *scores);

    profile_fresh_scores(&app->profile);
    profile_fresh_book(&app->profile);
    scores->columns[0] = (Column){"Night", NIGHT_PERCENT, TEXT_LEFT};
    for (Guest guest = 0; guest < GUEST_COUNT; guest++)
        scores->columns[1 + guest] = (Column){guest_short_title(app->content, guest),
                                              (100 - NIGHT_PERCENT) / GUEST_COUNT, TEXT_CENTRE};
    scores->page.menu = (Menu){scores->columns, .picks_cells = true, .selected = app->night,
                               .column = 1 + (int)app->guest};
    scores->page.banner_height = BANNER_HEIGHT;
}
