/* The picture and the last words of a run that is won. The result is opened over it. */
#include "ui/gfx/shapes.h"
#include "ui/screens/screens.h"

static const char *const LINES[] = {
    "The last rocket clears the roof as the sun comes up.",
    "Far below, the Lodger watches you go, and sets a chair straight.",
    "The house played fair. There was always a way.",
};

enum { LINE_MS = 1700, LINE_FADE_MS = 700, ALL_MS = COUNT_OF(LINES) * LINE_MS, PADDING = 5 };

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
    int since = elapsed((Ending *)screen);
    int line = canvas_line_height(canvas, TEXT_BODY) + canvas->unit;
    SDL_Rect all = canvas_box(canvas);
    SDL_Rect strip = rect_cut_bottom(&all, COUNT_OF(LINES) * line + 2 * PADDING * canvas->unit);
    char prompt[CELL_SIZE];

    draw_picture(screen, canvas);
    shape_box(canvas, strip, colour_faded(canvas_colour(canvas, COLOUR_BACKGROUND), 0.75F));
    strip = rect_inset(strip, PADDING * canvas->unit);
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        TextStyle style = canvas_style(
            canvas, TEXT_BODY, i == COUNT_OF(LINES) - 1 ? COLOUR_ACCENT : COLOUR_TEXT, TEXT_CENTRE);

        style.colour = colour_faded(style.colour, (float)(since - i * LINE_MS) / LINE_FADE_MS);
        text_draw(canvas->font, LINES[i], canvas->width / 2, strip.y + i * line, style);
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
        result_open(ending->play);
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
