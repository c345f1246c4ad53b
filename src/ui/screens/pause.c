#include "files/runs/run_summary.h"
#include "ui/gfx/shapes.h"
#include "ui/screens/screens.h"

enum { BANNER_HEIGHT = 15 };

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
    add_control(page, CONTROL_OVERLAY,
                overlay_shown(play->view.overlay) ? "Hide the overlay" : "Show the overlay",
                "See how the house plays fair. It marks the score as assisted.");
    menu_add_link(menu, "Controls", "See or change any key or button.", controls_open);
    menu_add_link(menu, "Settings", "Sound, sight and motion.", settings_open);
    menu_add_link(menu, "Title screen", leaving, app_pop_to_title);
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

void pause_open(Play *play)
{
    static const PageKind PAUSE = {PAGE_NARROW, 2, fill, .draw_banner = draw_seed};
    Page *page = page_open(play->screen.app, &PAUSE, sizeof *page);

    page->banner_height = BANNER_HEIGHT;
    page->back = "resume";
}
