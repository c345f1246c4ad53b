#include "ui/screens/screens.h"
#include "ui/shapes.h"

enum { ATTRACT_AFTER_MS = 25000, MENU_WIDTH = 150, LEFT_OF_MIDDLE = 190, GAP = 5 };

typedef struct {
    Screen screen;
    Menu menu;
    Uint64 attracts_at;
} Title;

void choose_title(Screen *screen, const Row *row)
{
    (void)row;
    app_pop_to_title(screen->app);
}

void choose_quit(Screen *screen, const Row *row)
{
    (void)row;
    screen->app->quitting = true;
}

static void choose_new_run(Screen *screen, const Row *row)
{
    (void)row;
    play_begin(screen->app, &(Outing){.setup = screen->app->launch->setup});
}

static void fill(Title *title)
{
    Menu *menu = &title->menu;

    menu_clear(menu);
    menu_add(menu, "New run", NULL, choose_new_run);
    menu_add(menu, "Quit", NULL, choose_quit);
}

static void draw_picture(Screen *screen, const Canvas *canvas)
{
    picture_draw(&screen->app->picture, canvas, "title", &screen->app->notice);
}

static void draw(Screen *screen, const Canvas *canvas)
{
    Title *title = (Title *)screen;
    Sprite logo = sprites_find(canvas->sprites, "logo");
    int unit = canvas->unit;

    fill(title);
    draw_picture(screen, canvas);

    SDL_Rect box = rect_centred(canvas_box(canvas), MENU_WIDTH * unit,
                                (logo.source.h + GAP) * unit + menu_height(&title->menu, canvas));

    box.x = canvas->width / 2 - LEFT_OF_MIDDLE * unit;
    sprites_draw(canvas->sprites, logo, box.x, box.y, unit);
    rect_cut_top(&box, (logo.source.h + GAP) * unit);
    menu_draw(&title->menu, canvas, box);
}

static void enter(Screen *screen)
{
    ((Title *)screen)->attracts_at = app_canvas(screen->app)->now + ATTRACT_AFTER_MS;
}

static void obey(Screen *screen, const Command *command)
{
    Title *title = (Title *)screen;

    enter(screen);
    fill(title);
    menu_command(&title->menu, screen, command);
}

static int update(Screen *screen)
{
    const Title *title = (Title *)screen;
    const Canvas *canvas = app_canvas(screen->app);

    sound_music(canvas->sound, MUSIC_TITLE);
    if (canvas->now < title->attracts_at)
        return (int)(title->attracts_at - canvas->now);
    play_begin(screen->app,
               &(Outing){.setup.difficulty = DIFFICULTY_NORMAL, .driver = DRIVER_ATTRACT});
    return NEXT_FRAME_SOON;
}

static void release(Screen *screen)
{
    menu_free(&((Title *)screen)->menu);
}

void title_open(App *app)
{
    static const ScreenKind TITLE = {draw, obey, enter, update, draw_picture, release};

    app_push(app, &TITLE, sizeof(Title));
}
