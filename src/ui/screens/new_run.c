#include "files/profile/progress.h"
#include "platform/calendar.h"
#include "ui/gfx/shapes.h"
#include "ui/menu/portrait.h"
#include "ui/screens/parts/setup_art.h"
#include "ui/screens/screens.h"

enum { BEGIN, GUEST, NIGHT }; /* the first rows */
enum { SIDE_WIDTH = 203, SIDE_HEIGHT = 160, GAP = 4, MOON_HEIGHT = 15 };

/* A guest or a night that is shut can be looked at, but no run begins with it. */
typedef struct {
    Page page;
    Setup setup; /* its seed is empty for one drawn at random */
    SDL_Rect portraits[GUEST_COUNT], moons[LAST_NIGHT + 1];
} NewRun;

typedef struct {
    char text[HELP_SIZE];
} Lock;

/* How to open it, or empty if it is open. */
static Lock lock_of_guest(const App *app, Guest guest)
{
    Invitation needs = INVITATIONS[guest];
    Lock lock = {""};

    if (app_has_guest(app, guest))
        return lock;
    if (needs.floor > 0)
        snprintf(lock.text, sizeof lock.text, "To open this guest, reach floor %d, %s.",
                 needs.floor, app->content->floors[needs.floor - 1].title);
    else
        snprintf(lock.text, sizeof lock.text,
                 "To open this guest, win a run, or earn %d feats. You have %d.", needs.feats,
                 guest_book_feats(&app->profile.book));
    return lock;
}

static Lock lock_of_night(const App *app, int night)
{
    Lock lock = {""};

    if (night > app_last_night(app))
        snprintf(lock.text, sizeof lock.text, "To open night %d, win on night %d.", night,
                 night - 1);
    return lock;
}

static Lock lock_of(const NewRun *run)
{
    Lock lock = lock_of_guest(run->page.screen.app, run->setup.guest);

    return *lock.text ? lock : lock_of_night(run->page.screen.app, run->setup.night);
}

static void begin_on(NewRun *run, const char *seed)
{
    App *app = run->page.screen.app;
    GamePlan plan = {run->setup, .debug = app->launch->debug};

    if (*lock_of(run).text) {
        app_play(app, SOUND_DENIED);
        return;
    }
    SDL_strlcpy(plan.setup.seed, seed, SEED_SIZE);
    app_remember_choice(app, &plan.setup);
    play_begin(app, &plan);
}

static void begin(Screen *screen, const Row *row)
{
    (void)row;
    begin_on((NewRun *)screen, ((NewRun *)screen)->setup.seed);
}

static void begin_daily(Screen *screen, const Row *row)
{
    (void)row;
    begin_on((NewRun *)screen, calendar_now(ZONE_UTC).day);
}

static void turn_guest(Screen *screen, const Row *row, int step)
{
    Setup *setup = &((NewRun *)screen)->setup;

    (void)row;
    setup->guest = (Guest)menu_turned((int)setup->guest, step, GUEST_COUNT);
}

/* The open ones, and the next. */
static int nights_shown(const App *app)
{
    return int_min(app_last_night(app) + 1, LAST_NIGHT) + 1;
}

static void turn_night(Screen *screen, const Row *row, int step)
{
    Setup *setup = &((NewRun *)screen)->setup;

    (void)row;
    setup->night = menu_turned(setup->night, step, nights_shown(screen->app));
}

static void read_night(Screen *screen, const Row *row)
{
    (void)row;
    night_rules_open(screen->app, ((NewRun *)screen)->setup.night);
}

/* An endless flight goes by it too, so it holds even if no run is begun. */
static void turn_difficulty(Screen *screen, const Row *row, int step)
{
    Setup *setup = &((NewRun *)screen)->setup;

    (void)row;
    setup->difficulty = (Difficulty)menu_turned((int)setup->difficulty, step, DIFFICULTY_COUNT);
    screen->app->difficulty = setup->difficulty;
}

static void type_seed(Screen *screen, const Row *row)
{
    (void)row;
    seed_entry_open(screen->app, ((NewRun *)screen)->setup.seed);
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

/* The side pane says how to open it. */
static Row *add_locked(Menu *menu, const char *label, const char *help, Choose *choose, Lock lock)
{
    Row *row = menu_add(menu, label, help, choose);

    row->dim = *lock.text;
    row->icon = *lock.text ? "icon.lock" : NULL;
    return row;
}

static void add_guest(Menu *menu, const App *app, Guest guest)
{
    int won = app->profile.book.nights_won[guest];
    Row *row =
        add_locked(menu, "Guest", "Each guest bends one rule, and brings their own set of chairs.",
                   NULL, lock_of_guest(app, guest));

    row->turn = turn_guest;
    row_cell(row, 1, "%s", guest_short_title(app->content, guest));
    if (won > 0)
        row_help(row, "The highest night that you have won with this guest is night %d.", won - 1);
}

static void add_night(Menu *menu, const App *app, int night)
{
    Row *row = add_locked(menu, "Night",
                          "Each night adds a rule to those before. Choose it to read them all.",
                          read_night, lock_of_night(app, night));

    row->turn = turn_night;
    row_cell(row, 1, "%d", night);
}

static void fill(Page *page)
{
    const NewRun *run = (NewRun *)page;
    const App *app = page->screen.app;
    const char *seed = run->setup.seed;
    Menu *menu = &page->menu;

    page->title = "New run";
    add_locked(menu, "Begin",
               "You wake in the cellar, beside a candle. Every turn is saved as you play.", begin,
               lock_of(run));
    add_guest(menu, app, run->setup.guest);
    add_night(menu, app, run->setup.night);
    add_difficulty(menu, app);
    row_cell(menu_add(menu, "Seed",
                      "A number or any word. The same seed always builds the same house.",
                      type_seed),
             1, "%s", *seed ? seed : "(random)");
    row_cell(add_locked(menu, "Daily run",
                        "Today's date in UTC is the seed, so the whole world has the same house.",
                        begin_daily, lock_of(run)),
             1, "%s", calendar_now(ZONE_UTC).day);
}

static bool obey(Page *page, const Command *command)
{
    NewRun *run = (NewRun *)page;
    int row = BEGIN;

    for (Guest guest = 0; guest < GUEST_COUNT; guest++) {
        if (command_clicks(command, run->portraits[guest])) {
            run->setup.guest = guest;
            row = GUEST;
        }
    }
    for (int night = 0; night < nights_shown(page->screen.app); night++) {
        if (command_clicks(command, run->moons[night])) {
            run->setup.night = night;
            row = NIGHT;
        }
    }
    if (row == BEGIN)
        return false;
    page->menu.selected = row;
    app_play(page->screen.app, SOUND_MENU_MOVE);
    return true;
}

static void draw_portraits(NewRun *run, const Canvas *canvas, SDL_Rect box)
{
    int pitch = box.w / GUEST_COUNT;

    for (Guest guest = 0; guest < GUEST_COUNT; guest++) {
        SDL_Rect place = rect_centred(rect_cut_left(&box, pitch), box.h, box.h);
        bool chosen = guest == run->setup.guest;

        run->portraits[guest] = place;
        if (chosen)
            shape_box(canvas, rect_inset(place, -canvas->unit),
                      canvas_colour(canvas, COLOUR_ACCENT));
        (app_has_guest(run->page.screen.app, guest) ? portrait_draw : portrait_draw_shut)(
            canvas, guest_sprite(canvas, guest), place,
            chosen || canvas_hovers(canvas, place) ? COLOUR_ACCENT : COLOUR_BORDER);
    }
}

static void draw_moons(NewRun *run, const Canvas *canvas, SDL_Rect box)
{
    int pitch = box.w / canvas->unit / (LAST_NIGHT + 1) * canvas->unit;

    box = rect_centred(box, pitch * (LAST_NIGHT + 1), box.h);
    for (int night = 0; night <= LAST_NIGHT; night++) {
        SDL_Rect place = rect_cut_left(&box, pitch);
        bool open = night <= app_last_night(run->page.screen.app);
        char number[CELL_SIZE];

        run->moons[night] = place;
        snprintf(number, sizeof number, "%d", night);
        if (night == run->setup.night)
            menu_draw_button(canvas, place, open ? number : "", true);
        else if (open)
            menu_draw_text(canvas, place, number,
                           canvas_hovers(canvas, place) ? COLOUR_ACCENT : COLOUR_TEXT, TEXT_CENTRE);
        if (open)
            continue;
        if (night < nights_shown(run->page.screen.app))
            portrait_draw_bare(canvas, sprites_find(canvas->sprites, "icon.lock"), place);
        else
            menu_draw_text(canvas, place, "•", COLOUR_BORDER, TEXT_CENTRE);
    }
}

static void draw_foot(Page *page, const Canvas *canvas, SDL_Rect box)
{
    int unit = canvas->unit;

    box = rect_centred(box, box.w, (PORTRAIT + GAP + MOON_HEIGHT) * unit);
    draw_portraits((NewRun *)page, canvas, rect_cut_top(&box, PORTRAIT * unit));
    draw_moons((NewRun *)page, canvas, rect_cut_bottom(&box, MOON_HEIGHT * unit));
}

static void draw_lock(const Canvas *canvas, Lock lock, SDL_Rect *box)
{
    if (!*lock.text)
        return;
    menu_flow_paragraph(canvas, lock.text, box, COLOUR_WARNING);
    rect_cut_top(box, GAP * canvas->unit);
}

/* While the night is being chosen, its rules have the whole pane. */
static void draw_side(Page *page, const Canvas *canvas, SDL_Rect box)
{
    const Setup *setup = &((NewRun *)page)->setup;
    const App *app = page->screen.app;

    box = setup_draw_ground(canvas, box);
    if (page->menu.selected == NIGHT) {
        draw_lock(canvas, lock_of_night(app, setup->night), &box);
    } else {
        setup_draw_guest(canvas, app->content, setup->guest, &box);
        setup_draw_chairs(canvas, app->content->guests[setup->guest].chairs, &box);
        rect_cut_top(&box, GAP * canvas->unit);
        draw_lock(canvas, lock_of((NewRun *)page), &box);
    }
    setup_draw_night(canvas, app->content, setup->night, box);
}

void new_run_open(App *app)
{
    static const PageKind NEW_RUN = {
        PAGE_WIDE, 2, fill, obey, .draw_side = draw_side, .draw_foot = draw_foot};
    NewRun *run = page_open(app, &NEW_RUN, sizeof *run);

    profile_fresh_book(&app->profile);
    run->setup = app_setup(app, MODE_RUN);
    run->page.side_width = SIDE_WIDTH;
    run->page.side_height = SIDE_HEIGHT;
}
