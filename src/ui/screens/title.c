#include "files/runs/run_folder.h"
#include "platform/host.h"
#include "ui/gfx/shapes.h"
#include "ui/screens/run_list.h"
#include "ui/screens/screens.h"

enum { ATTRACT_AFTER_MS = 25000, NO_RUN = -1 };
enum { MENU_WIDTH = 150, GAP = 6, MARGIN = 4 };

typedef struct {
    Screen screen;
    Menu menu;
    RunList runs;
    int unfinished; /* the run that Continue opens, or NO_RUN */
    Uint64 attracts_at;
} Title;

static void find_unfinished(Title *title, int first)
{
    bool among_newest = true;

    title->unfinished = NO_RUN;
    for (int i = first; i < title->runs.count; i++) {
        if (run_is_plainly_past(run_list_path(&title->runs, i).text)) {
            among_newest = false;
            continue;
        }

        const ListedRun *run = run_list_read(&title->runs, i);

        if (!run->fault && run_awaits_player(&run->summary)) {
            title->unfinished = i;
            return;
        }
        among_newest &= run->fault != NULL;
        /* An older one is reported in the list of past runs, and not on every visit here. */
        if (among_newest)
            notice_post(&title->screen.app->notice, "A run cannot be opened, and is left as it is.",
                        run->fault);
    }
}

static void carry_on(Screen *screen, const Row *row)
{
    Title *title = (Title *)screen;

    if (!play_resume(screen->app, run_list_path(&title->runs, row->number).text))
        find_unfinished(title, row->number + 1);
}

static void add_continue(Title *title)
{
    const RunSummary *run = &run_list_read(&title->runs, title->unfinished)->summary;
    Row *row = menu_add(&title->menu, "Continue", NULL, carry_on);

    row->number = title->unfinished;
    row_cell(row, 1, "%s", run_standing(run).text);
    row_help(row, "%s Seed %s", run_story(run, title->screen.app->content).text, run->setup.seed);
}

static void fill(Title *title)
{
    Menu *menu = &title->menu;

    menu_clear(menu);
    if (title->unfinished != NO_RUN)
        add_continue(title);
    menu_add_link(menu, "New run", "Five floors, one candle, and always a way.", new_run_open);
    menu_add_link(menu, "Lessons", "Learn the house in five minutes, a room at a time.",
                  lessons_open);
    menu_add_link(menu, "Endless flight", "How far can the rocket go?", endless_open);
    menu_add_link(menu, "Labs", "See how the house keeps its four promises.", labs_open);
    menu_add_link(menu, "My levels", "Make a level or a room, or play one of your own.",
                  my_levels_open);
    menu_add_link(menu, "Past runs", "Watch any run again, take one up, or delete it.",
                  past_runs_open);
    menu_add_link(menu, "Guest book", "All that you have met, and feats to try.", guest_book_open);
    menu_add_link(menu, "Best scores", "The ten best for each guest, night and difficulty.",
                  best_scores_open);
    menu_add_link(menu, "Settings", "Sound, sight and controls.", settings_open);
    if (HOST.can_quit)
        menu_add_link(menu, "Quit", "The house will wait.", app_quit);
}

static void draw_picture(Screen *screen, const Canvas *canvas)
{
    picture_draw(&screen->app->picture, canvas, "title", &screen->app->notice);
}

static void draw_footer(const Title *title, const Canvas *canvas, SDL_Rect box)
{
    const char *version = "v" FAIRHAUNT_VERSION;

    shape_box(canvas, box, colour_faded(canvas_colour(canvas, COLOUR_BACKGROUND), 0.8F));
    box = rect_centred(box, box.w - 2 * GAP * canvas->unit, box.h);
    menu_draw_text(canvas, box, version, COLOUR_BORDER, TEXT_RIGHT);
    box.w -= text_width(canvas->font, version, canvas->unit) + GAP * canvas->unit;
    menu_draw_text(canvas, box, menu_selected(&title->menu)->help, COLOUR_TEXT_DIM, TEXT_LEFT);
}

/* The logo and the menu stand in the dark half of the picture, which is centred in the window. */
static void draw(Screen *screen, const Canvas *canvas)
{
    Title *title = (Title *)screen;
    Sprite logo = sprites_find(canvas->sprites, "logo");
    SDL_Rect box = canvas_box(canvas);
    int unit = canvas->unit;
    int scale = int_max(unit, theme_unit(canvas->width, canvas->height, TEXT_SIZE_LARGE));
    int logo_height = logo.source.h * scale + GAP * unit;
    int middle = (canvas->width - int_min(canvas->width, canvas->height * 16 / 9) / 2) / 2;

    fill(title);
    draw_picture(screen, canvas);
    draw_footer(title, canvas, rect_cut_bottom(&box, ROW_HEIGHT * unit));
    box = rect_centred(box, MENU_WIDTH * unit, logo_height + menu_height(&title->menu, canvas));
    box.x = middle - box.w / 2;
    sprites_draw(canvas->sprites, logo, middle - logo.source.w * scale / 2, box.y, scale);
    rect_cut_top(&box, logo_height);
    shape_box(canvas, rect_inset(box, -MARGIN * unit / 2),
              colour_faded(canvas_colour(canvas, COLOUR_BACKGROUND), 0.55F));
    menu_draw(&title->menu, canvas, box);
}

static void put_off_attract(Title *title)
{
    title->attracts_at = app_canvas(title->screen.app)->now + ATTRACT_AFTER_MS;
}

static void enter(Screen *screen)
{
    Title *title = (Title *)screen;
    bool had_run = title->unfinished != NO_RUN;

    run_list_close(&title->runs);
    title->runs = run_list_open(screen->app);
    find_unfinished(title, 0);
    if (had_run != (title->unfinished != NO_RUN))
        title->menu.selected = 0;
    put_off_attract(title);
    screen->app->music = MUSIC_TITLE;
}

static void obey(Screen *screen, const Command *command)
{
    Title *title = (Title *)screen;

    put_off_attract(title);
    fill(title);
    if (command->kind == COMMAND_DROP && run_file_is_named(command->text))
        past_runs_open_with(screen->app, command->text);
    else if (command->kind == COMMAND_DROP)
        my_levels_open_with(screen->app, command->text);
    else
        menu_command(&title->menu, screen, command);
}

static int update(Screen *screen)
{
    const Title *title = (Title *)screen;
    Uint64 now = app_canvas(screen->app)->now;

    if (now < title->attracts_at)
        return (int)(title->attracts_at - now);
    play_begin(screen->app,
               &(GamePlan){.setup.difficulty = DIFFICULTY_NORMAL, .driver = DRIVER_ATTRACT});
    return NEXT_FRAME_SOON;
}

static void release(Screen *screen)
{
    Title *title = (Title *)screen;

    menu_free(&title->menu);
    run_list_close(&title->runs);
}

void title_open(App *app)
{
    static const ScreenKind TITLE = {draw, obey, enter, update, draw_picture, .release = release};

    app_push(app, &TITLE, sizeof(Title));
}
