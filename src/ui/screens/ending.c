/* The picture and the last words of a run that is won. The result is opened over it. */
#include "ui/gfx/shapes.h"
#include "ui/screens/screens.h"

enum { LINE_COUNT = 3, LINE_MS = 1700, LINE_FADE_MS = 700, ALL_MS = LINE_COUNT * LINE_MS };
enum { PADDING = 5 };

/* By how the last flight ended. One that is still flying was skipped. */
static const char *const LINES[FLIGHT_STATUS_COUNT][LINE_COUNT] = {
    [FLIGHT_FINISHED] = {"The last rocket clears the roof as the sun comes up.",
                         "Far below, the Lodger watches you go, and sets a chair straight.",
                         "The house played fair. There was always a way."},
    [FLIGHT_CRASHED] = {"The last rocket has one fine moment, and then it crashes.",
                        "The Lodger watches you limp away, and sets a chair straight.",
                        "Singed, but out. There was always a way."},
    [FLIGHT_FLYING] = {"You shut your eyes for the last flight, and open them at dawn.",
                       "Far behind, the Lodger shrugs, and sets a chair straight.",
                       "The house played fair. There was always a way."},
};

typedef struct {
    Screen screen;
    Play *play;
    Uint64 began;
    bool hurried;
} Ending;

static int elapsed(const Ending *ending)
{
    const Canvas *canvas = app_canvas(ending->screen.app);

    if (ending->hurried || canvas->settings->reduced_motion ||
        ending->screen.app->launch->screenshot)
        return ALL_MS;
    return (int)SDL_min(canvas->now - ending->began, ALL_MS);
}

static void draw_picture(Screen *screen, const Canvas *canvas)
{
    picture_draw(&screen->app->picture, canvas, "ending", &screen->app->notice);
}

static void draw(Screen *screen, const Canvas *canvas)
{
    const char *const *lines = LINES[((Ending *)screen)->play->view.game->flight.status];
    int since = elapsed((Ending *)screen);
    int line = canvas_line_height(canvas, TEXT_BODY) + canvas->unit;
    SDL_Rect all = canvas_box(canvas);
    SDL_Rect strip = rect_cut_bottom(&all, LINE_COUNT * line + 2 * PADDING * canvas->unit);
    char prompt[CELL_SIZE];

    draw_picture(screen, canvas);
    shape_box(canvas, strip, colour_faded(canvas_colour(canvas, COLOUR_BACKGROUND), 0.75F));
    strip = rect_inset(strip, PADDING * canvas->unit);
    for (int i = 0; i < LINE_COUNT; i++) {
        TextStyle style = canvas_style(
            canvas, TEXT_BODY, i == LINE_COUNT - 1 ? COLOUR_ACCENT : COLOUR_TEXT, TEXT_CENTRE);

        style.colour = colour_faded(style.colour, (float)(since - i * LINE_MS) / LINE_FADE_MS);
        text_draw(canvas->font, lines[i], canvas->width / 2, strip.y + i * line, style);
    }
    snprintf(prompt, sizeof prompt, "%s →", menu_choose_prompt(canvas));
    menu_draw_text(canvas, rect_cut_bottom(&strip, line), prompt, COLOUR_TEXT_DIM, TEXT_RIGHT);
}

static void obey(Screen *screen, const Command *command)
{
    Ending *ending = (Ending *)screen;

    if (!command_chooses(command) && !command_goes_back(command) && command->kind != COMMAND_CLICK)
        return;
    if (elapsed(ending) == ALL_MS)
        run_result_open(ending->play);
    ending->hurried = true;
}

static int update(Screen *screen)
{
    screen->app->music = MUSIC_ENDING;
    return elapsed((Ending *)screen) < ALL_MS ? NEXT_FRAME_SOON : NEXT_FRAME_NEVER;
}

void ending_open(Play *play)
{
    static const ScreenKind ENDING = {draw, obey, .update = update, .backdrop = draw_picture};
    Ending *ending = app_push(play->screen.app, &ENDING, sizeof *ending);

    ending->play = play;
    ending->began = app_canvas(play->screen.app)->now;
}
