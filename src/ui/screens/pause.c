#include "files/runs/run_summary.h"
#include "platform/host.h"
#include "ui/gfx/shapes.h"
#include "ui/menu/portrait.h"
#include "ui/screens/parts/setup_art.h"
#include "ui/screens/screens.h"

enum { BANNER_HEIGHT = 15, SIDE_WIDTH = 250, SIDE_HEIGHT = 150, GAP = 4 };

static Play *play_under(const Screen *screen)
{
    return (Play *)screen->below;
}

static void resume(Screen *screen, const Row *row)
{
    (void)row;
    app_pop(screen);
}

/* For the mouse, which has no keys: the row's number is the control to press. */
static void resume_and_press(Screen *screen, const Row *row)
{
    Screen *game = screen->below;

    app_pop(screen);
    game->kind->command(game, &(Command){.kind = COMMAND_PRESS, .control = (Control)row->number});
}

static void restart(Screen *screen, const Row *row)
{
    (void)row;
    play_restart(play_under(screen), true);
}

static void read_night(Screen *screen, const Row *row)
{
    (void)row;
    night_rules_open(screen->app, play_under(screen)->view.game->setup.night);
}

static void add_control(Page *page, Control control, const char *label, const char *help)
{
    Row *row = menu_add(&page->menu, label, help, resume_and_press);

    row->number = (int)control;
    row_cell(row, 1, "%s", app_canvas(page->screen.app)->prompts[control]);
}

static bool is_saved(const Play *play)
{
    const Record *record = &play->record;

    return record->recorder && !record->failing && record->keeping == KEPT_FOR_GOOD;
}

static const char *leaving_words(const Play *play)
{
    const Game *game = play->view.game;

    if (!is_saved(play))
        return "This game is not saved.";
    return run_awaits_player(&(RunSummary){game->setup, game->phase, .marks = play->record.marks})
               ? "Every turn is saved. Continue takes it up again."
               : "Every turn is saved. You will find it in Past runs.";
}

static void fill(Page *page)
{
    const Play *play = play_under(&page->screen);
    const Game *game = play->view.game;
    const char *leaving = leaving_words(play);
    Menu *menu = &page->menu;

    page->title = "Paused";
    page->screen.app->music = MUSIC_NONE;
    menu_add(menu, "Resume",
             game->phase == PHASE_ROCKET ? "You get a moment to find the rocket first."
                                         : "Nothing moves until you do.",
             resume);
    if (game->phase == PHASE_ROCKET && game->setup.mode != MODE_ENDLESS)
        add_control(page, CONTROL_SKIP, "Skip the flight", "It costs only the bonus.");
    if (play_can_restart(play))
        menu_add(menu, "Restart",
                 is_saved(play) ? "The same seed from its start. This try stays in Past runs."
                                : "The same seed from its start.",
                 restart);
    add_control(
        page, CONTROL_OVERLAY,
        overlay_shown(play->view.overlay) ? "Hide the overlay" : "Show the overlay",
        "See how the house plays fair. An assisted run's score is marked, and it earns no feats.");
    if (game->setup.night > 0)
        menu_add(menu, "The night's rules", "Read them all.", read_night);
    if (game->setup.mode == MODE_RUN)
        menu_add_link(menu, "Guest book", "All that you have met, and feats to try.",
                      guest_book_open);
    menu_add_link(menu, "Controls", "See or change any key or button.", controls_open);
    menu_add_link(menu, "Settings", "Sound, sight and motion.", settings_open);
    menu_add_link(menu, "Title screen", leaving, app_pop_to_title);
    if (HOST.can_quit)
        menu_add_link(menu, "Quit", leaving, app_quit);
}

static void draw_seed(Page *page, const Canvas *canvas, SDL_Rect box)
{
    const Play *play = play_under(&page->screen);
    const Setup *setup = &play->view.game->setup;
    char text[HELP_SIZE];

    snprintf(text, sizeof text, "%s%s • seed %s", DIFFICULTY_NAMES[setup->difficulty],
             play->record.marks.assisted ? " • assisted" : "", setup->seed);
    menu_draw_text(canvas, rect_cut_top(&box, canvas_line_height(canvas, TEXT_BODY)), text,
                   COLOUR_TEXT_DIM, TEXT_CENTRE);
}

static void draw_side(Page *page, const Canvas *canvas, SDL_Rect box)
{
    const Game *game = play_under(&page->screen)->view.game;
    int unit = canvas->unit;

    box = setup_draw_ground(canvas, box);

    SDL_Rect words = box;
    SDL_Rect picture = rect_cut_left(&words, (PORTRAIT + GAP) * unit);

    picture.w = picture.h = PORTRAIT * unit;
    portrait_draw(canvas, guest_sprite(canvas, game->setup.guest), picture, COLOUR_BORDER);
    setup_draw_guest(canvas, game->content, game->setup.guest, &words);
    rect_cut_top(&box, int_max(words.y - box.y, (PORTRAIT + GAP) * unit));
    setup_draw_chairs(canvas, game->hand.set, &box);
    rect_cut_top(&box, GAP * unit);
    setup_draw_night(canvas, game->content, game->setup.night, box);
}

void pause_open(Play *play)
{
    static const PageKind PAUSE = {PAGE_NARROW, 2, fill, .draw_banner = draw_seed};
    static const PageKind IN_A_RUN = {PAGE_WIDE, 2, fill, .draw_banner = draw_seed,
                                      .draw_side = draw_side};
    bool in_a_run = play->view.game->setup.mode == MODE_RUN;
    Page *page = page_open(play->screen.app, in_a_run ? &IN_A_RUN : &PAUSE, sizeof *page);

    page->banner_height = BANNER_HEIGHT;
    page->side_width = in_a_run ? SIDE_WIDTH : 0;
    page->side_height = SIDE_HEIGHT;
    page->back = "resume";
}
