/* How a level or a flight ended, and what to do next. */
#include "platform/host.h"
#include "ui/gfx/shapes.h"
#include "ui/menu/portrait.h"
#include "ui/screens/parts/setup_art.h"
#include "ui/screens/run_list.h"
#include "ui/screens/screens.h"
#include "ui/screens/ways.h"

enum { WIDTH = 340, STORY_HEIGHT = 44, FIGURES_HEIGHT = 28, GAP = 4, MOST_FIGURES = 4 };

typedef struct {
    ResultPage base;
    bool has_next_lesson;
    GamePlan next_lesson;
} Result;

typedef struct {
    const char *name;
    int value;
} Figure;

static void play_anew(Screen *screen, const Row *row)
{
    (void)row;
    play_restart(((ResultPage *)screen)->play, false);
}

static void play_again(Screen *screen, const Row *row)
{
    (void)row;
    play_restart(((ResultPage *)screen)->play, true);
}

static void play_next_lesson(Screen *screen, const Row *row)
{
    (void)row;
    play_begin(screen->app, &((Result *)screen)->next_lesson);
}

static void watch(Screen *screen, const Row *row)
{
    (void)row;
    replay_viewer_begin(screen->app, ((ResultPage *)screen)->play->record.path.text);
}

static bool is_flight(const Game *game)
{
    return game->setup.mode == MODE_STAGE || game->setup.mode == MODE_ENDLESS;
}

static const char *title_of(const Play *play)
{
    static const char *const FLIGHTS[FLIGHT_STATUS_COUNT] = {[FLIGHT_FLYING] = "Landed early",
                                                             [FLIGHT_CRASHED] = "Crashed",
                                                             [FLIGHT_FINISHED] = "Safely through"};
    const Game *game = play->view.game;

    if (is_flight(game))
        return FLIGHTS[game->flight.status];
    if (game->phase == PHASE_DEAD)
        return "The house keeps you";
    return play->plan.lesson ? "Lesson passed" : "You found the way";
}

static void fill(Page *page)
{
    const Result *result = (Result *)page;
    const Play *play = result->base.play;
    const Game *game = play->view.game;
    Menu *menu = &page->menu;

    page->title = title_of(play);
    if (result->has_next_lesson)
        menu_add(menu, "Next lesson", NULL, play_next_lesson);
    else if (play->plan.lesson && game->phase == PHASE_WON)
        menu_add_link(menu, "Into the house", NULL, new_run_open);
    else if (is_flight(game))
        menu_add(menu, "Fly a new sky", NULL, play_anew);
    if (is_flight(game))
        row_cell(menu_add(menu, "Try again", NULL, play_again), 1, "seed %s", game->setup.seed);
    else if (play_can_restart(play))
        menu_add(menu, "Try again", NULL, play_again);
    ways_offer_way_out((ResultPage *)page);
    if (*play->record.path.text)
        menu_add(menu, "Watch the replay", NULL, watch);
    ways_offer_win((ResultPage *)page);
    menu_add_link(menu, "Title screen", NULL, app_pop_to_title);
    if (HOST.can_quit)
        menu_add_link(menu, "Quit", NULL, app_quit);
}

/* Waiting does not choose here, since a player who died waiting may still be pressing it. */
static bool obey(Page *page, const Command *command)
{
    if (command->kind == COMMAND_PRESS && command_goes_back(command))
        app_pop_to_title(page->screen.app);
    return command_goes_back(command) || command_is(command, CONTROL_WAIT);
}

static Words headline(const Play *play)
{
    const Game *game = play->view.game;
    RunSummary run = {game->setup, game->phase, game->floor.number, game->turn,
                      .killer = game->killer};
    Words words;

    if (game->setup.mode == MODE_ENDLESS)
        snprintf(words.text, WORDS_SIZE, "You flew %d m in %s mode.",
                 flight_distance(&game->flight), COURSE_MODE_NAMES[play->plan.course]);
    else if (game->setup.mode == MODE_STAGE)
        snprintf(words.text, WORDS_SIZE, "Stage %d of %d.", game->flight.stage, FLIGHT_STAGES);
    else
        words = run_story(&run, game->content);
    return words;
}

static Words honour(const Play *play)
{
    const Game *game = play->view.game;
    bool assisted = play->record.marks.assisted;
    int best = play->award.best_distance;
    Words words = {""};

    if (game->setup.mode == MODE_ENDLESS && !assisted && flight_distance(&game->flight) > best)
        snprintf(words.text, WORDS_SIZE, "Your furthest yet!");
    else if (game->setup.mode == MODE_ENDLESS)
        snprintf(words.text, WORDS_SIZE, "Your best is %d m.%s", best,
                 assisted ? " An assisted flight does not count." : "");
    return words;
}

static Sprite portrait_of(const Game *game, const Canvas *canvas)
{
    if (game->phase == PHASE_DEAD)
        return sprites_find(canvas->sprites, "%s.aim", CREATURE_NAMES[game->killer]);
    return is_flight(game)
               ? sprites_find(canvas->sprites, "rocket.%s", GUEST_NAMES[game->setup.guest])
               : guest_sprite(canvas, game->setup.guest);
}

static void draw_figures(const Game *game, const Canvas *canvas, SDL_Rect box)
{
    const Figure house[MOST_FIGURES] = {{"Score", game->score},
                                        {"Turns", game->turn},
                                        {"Chairs allowed", game->chairs_allowed},
                                        {"Refused", game->chairs_refused}};
    const Figure sky[MOST_FIGURES] = {
        {"Score", game->score},
        {"Metres", is_flight(game) ? flight_distance(&game->flight) : 0},
        {"Caught", game->flight.pickups_taken},
        {"Near misses", game->flight.near_misses}};
    const Figure *figures = is_flight(game) ? sky : house;
    int width = box.w / MOST_FIGURES;

    shape_box(canvas, box, canvas_colour(canvas, COLOUR_BACKGROUND));
    box = rect_inset(box, 2 * canvas->unit);
    for (int i = 0; i < MOST_FIGURES; i++) {
        SDL_Rect cell = rect_cut_left(&box, width);
        char value[CELL_SIZE];

        snprintf(value, sizeof value, "%d", figures[i].value);
        menu_draw_text(canvas, rect_cut_top(&cell, cell.h / 2), figures[i].name, COLOUR_TEXT_DIM,
                       TEXT_CENTRE);
        menu_draw_text(canvas, cell, value, i == 0 ? COLOUR_ACCENT : COLOUR_TEXT, TEXT_CENTRE);
    }
}

/* A death names its cause and gives that creature's rule, so the next run is wiser. */
static void draw_banner(Page *page, const Canvas *canvas, SDL_Rect box)
{
    const Play *play = ((ResultPage *)page)->play;
    const Game *game = play->view.game;
    int unit = canvas->unit;
    int line = canvas_line_height(canvas, TEXT_BODY);
    SDL_Rect story = rect_cut_top(&box, STORY_HEIGHT * unit);

    portrait_draw(canvas, portrait_of(game, canvas), rect_cut_left(&story, story.h), COLOUR_BORDER);
    rect_cut_left(&story, 2 * GAP * unit);
    if (game->phase != PHASE_DEAD)
        rect_cut_top(&story, (story.h - line) / 2);
    menu_draw_text(canvas, rect_cut_top(&story, line), headline(play).text, COLOUR_TEXT, TEXT_LEFT);
    if (game->phase == PHASE_DEAD)
        menu_draw_paragraph(canvas, game->content->creatures[game->killer].description.text, story,
                            COLOUR_TEXT_DIM);
    rect_cut_top(&box, GAP * unit);
    draw_figures(game, canvas, rect_cut_top(&box, FIGURES_HEIGHT * unit));
    menu_draw_text(canvas, box, honour(play).text, COLOUR_GOOD, TEXT_CENTRE);
}

void result_open(Play *play)
{
    static const PageKind RESULT = {
        WIDTH, 0, fill, obey, draw_banner, ways_release, .update = ways_update};
    Result *result = page_open(play->screen.app, &RESULT, sizeof *result);
    int lesson = play->plan.lesson;

    ways_begin(&result->base, play);
    result->base.page.back = "title screen";
    result->base.page.banner_height =
        STORY_HEIGHT + GAP + FIGURES_HEIGHT + (*honour(play).text ? ROW_HEIGHT + 2 : GAP);
    result->has_next_lesson = lesson && play->view.game->phase == PHASE_WON &&
                              game_plan_of_lesson(lesson + 1, &result->next_lesson);
}
