/* The story of a run that has ended, and what to do next. */
#include "platform/host.h"
#include "ui/gfx/shapes.h"
#include "ui/menu/portrait.h"
#include "ui/screens/parts/route_art.h"
#include "ui/screens/parts/setup_art.h"
#include "ui/screens/run_list.h"
#include "ui/screens/screens.h"
#include "ui/screens/ways.h"

enum { STORY_HEIGHT = 45, SIDE_WIDTH = 266, SIDE_HEIGHT = 116, GAP = 4, RELIC_PITCH = 18 };
enum {
    NEWS_LINES = 2,
    NEWS_WIDTH = PAGE_WIDE - 16,
    NEWS_GAP = 8,
    MOST_NEWS = 1 + GUEST_COUNT + FEAT_COUNT
};

/* It has no other use here, and a player who has just died is not pressing it. */
static const Control SAME_SEED = CONTROL_SKIP;

/* Something that the run has opened or earned. */
typedef struct {
    const char *icon;
    char text[CELL_SIZE];
    int x, line; /* x is in units */
} News;

typedef struct {
    ResultPage base;
    int news_count;
    News news[MOST_NEWS];
} RunResult;

static void play_again(Screen *screen, const Row *row)
{
    (void)row;
    play_restart(((ResultPage *)screen)->play, false);
}

static void play_same_seed(Screen *screen, const Row *row)
{
    (void)row;
    play_restart(((ResultPage *)screen)->play, true);
}

static void watch(Screen *screen, const Row *row)
{
    (void)row;
    replay_viewer_begin(screen->app, ((ResultPage *)screen)->play->record.path.text);
}

static void fill(Page *page)
{
    const Play *play = ((ResultPage *)page)->play;
    Menu *menu = &page->menu;

    page->title = play->view.game->phase == PHASE_WON ? "You got out" : "The house keeps you";
    menu_add(menu, "Play again", NULL, play_again);
    row_cell(menu_add(menu, "Same seed", NULL, play_same_seed), 1, "%s",
             app_canvas(page->screen.app)->prompts[SAME_SEED]);
    menu_add_link(menu, "New run…", NULL, new_run_open);
    ways_offer_way_out((ResultPage *)page);
    if (*play->record.path.text)
        menu_add(menu, "Watch the replay", NULL, watch);
    ways_offer_win((ResultPage *)page);
    if (HOST.can_quit)
        menu_add_link(menu, "Quit", NULL, app_quit);
    else
        menu_add_link(menu, "Title screen", NULL, app_pop_to_title);
}

/* Waiting does not choose here, since a player who died waiting may still be pressing it. */
static bool obey(Page *page, const Command *command)
{
    if (command_is(command, SAME_SEED) && !command->repeated) {
        app_play(page->screen.app, SOUND_MENU_CHOOSE);
        play_same_seed(&page->screen, NULL);
        return true;
    }
    if (command->kind == COMMAND_PRESS && command_goes_back(command))
        app_pop_to_title(page->screen.app);
    return command_goes_back(command) || command_is(command, CONTROL_WAIT);
}

static char *add_news(RunResult *result, const char *icon)
{
    News *news = &result->news[result->news_count++];

    news->icon = icon;
    return news->text;
}

static void gather_news(RunResult *result)
{
    const Earnings *earnings = &result->base.play->earnings;
    const Content *content = result->base.page.screen.app->content;

    if (earnings->night)
        snprintf(add_news(result, "icon.night"), CELL_SIZE, "Night %d is open", earnings->night);
    for (Guest guest = 0; guest < GUEST_COUNT; guest++) {
        if (earnings->guests[guest])
            snprintf(add_news(result, "icon.key"), CELL_SIZE, "%s has arrived",
                     content->guests[guest].bend.description.title);
    }
    for (Feat feat = 0; feat < FEAT_COUNT; feat++) {
        if (earnings->feats[feat])
            snprintf(add_news(result, "icon.feat"), CELL_SIZE, "%s", FEAT_WORDS[feat].title);
    }
}

/* They run on like words, and a count stands for those that do not fit. Returns the lines used. */
static int lay_out_news(RunResult *result, const Font *font)
{
    int room_to_count = ICON_PITCH + text_width(font, "00 more", 1);
    int x = 0;
    int line = 0;

    for (int i = 0; i < result->news_count; i++) {
        News *news = &result->news[i];
        int width = ICON_PITCH + text_width(font, news->text, 1) + NEWS_GAP;
        int left = result->news_count - i;

        if (x + width > NEWS_WIDTH && line < NEWS_LINES - 1) {
            x = 0;
            line++;
        }
        if (line == NEWS_LINES - 1 && x + width + (left > 1) * room_to_count > NEWS_WIDTH) {
            news->icon = "icon.book";
            snprintf(news->text, sizeof news->text, "%d more", left);
            result->news_count = i + 1;
        }
        news->x = x;
        news->line = line;
        x += width;
    }
    return result->news_count ? line + 1 : 0;
}

static void draw_news(const RunResult *result, const Canvas *canvas, SDL_Rect box)
{
    int height = canvas_line_height(canvas, TEXT_BODY);

    for (const News *news = result->news; news < result->news + result->news_count; news++) {
        SDL_Rect place = {box.x, box.y + news->line * height, box.w, height};

        rect_cut_left(&place, news->x * canvas->unit);
        menu_draw_icon(canvas, &place, news->icon);
        menu_draw_text(canvas, place, news->text, COLOUR_GOOD, TEXT_LEFT);
    }
}

static void draw_portrait(const Canvas *canvas, Sprite sprite, SDL_Rect box, Colour frame)
{
    int side = PORTRAIT * canvas->unit;

    portrait_draw(canvas, sprite, rect_centred(box, side, side), frame);
}

/* At the right of a line, which is cut back before it. */
static void draw_score(const Play *play, const Canvas *canvas, SDL_Rect *line)
{
    int place = play->view.game->score > 0 ? play->award.place : 0;
    char text[CELL_SIZE];

    if (place > 1)
        snprintf(text, sizeof text, "%d, your no. %d", play->view.game->score, place);
    else
        snprintf(text, sizeof text, "%d%s", play->view.game->score, place ? ", your best yet" : "");

    SDL_Rect box = rect_cut_right(line, ICON_PITCH * canvas->unit +
                                            text_width(canvas->font, text, canvas->unit));

    menu_draw_icon(canvas, &box, "icon.star");
    menu_draw_text(canvas, box, text, place == 1 ? COLOUR_GOOD : COLOUR_ACCENT, TEXT_LEFT);
}

/* A death names its cause and gives that creature's rule, so the next run is wiser. */
static void draw_story(const Play *play, const Canvas *canvas, SDL_Rect box)
{
    const Game *game = play->view.game;
    const Setup *setup = &game->setup;
    RunSummary run = {*setup, game->phase, game->floor.number, game->turn, .killer = game->killer};
    int unit = canvas->unit;
    int line = canvas_line_height(canvas, TEXT_BODY);
    bool died = game->phase == PHASE_DEAD;
    char who[HELP_SIZE];

    draw_portrait(canvas, guest_sprite(canvas, setup->guest), rect_cut_left(&box, PORTRAIT * unit),
                  COLOUR_BORDER);
    if (died)
        draw_portrait(canvas, sprites_find(canvas->sprites, "%s.aim", CREATURE_NAMES[game->killer]),
                      rect_cut_right(&box, PORTRAIT * unit), COLOUR_DANGER);
    box = rect_centred(box, box.w - 3 * GAP * unit, died ? box.h : 2 * line);
    snprintf(who, sizeof who, "%s • night %d • %s%s • seed %s",
             game_guest(game)->bend.description.title, setup->night,
             DIFFICULTY_NAMES[setup->difficulty], play->record.marks.assisted ? " • assisted" : "",
             setup->seed);
    menu_draw_text(canvas, rect_cut_top(&box, line), who, COLOUR_ACCENT, TEXT_LEFT);

    SDL_Rect story = rect_cut_top(&box, line);

    draw_score(play, canvas, &story);
    menu_draw_text(canvas, story, run_story(&run, game->content).text, COLOUR_TEXT, TEXT_LEFT);
    if (died)
        menu_draw_paragraph(canvas, game->content->creatures[game->killer].description.text, box,
                            COLOUR_TEXT_DIM);
}

static void draw_banner(Page *page, const Canvas *canvas, SDL_Rect box)
{
    const RunResult *result = (RunResult *)page;

    draw_story(result->base.play, canvas, rect_cut_top(&box, STORY_HEIGHT * canvas->unit));
    draw_news(result, canvas, box);
}

static void draw_relics(const Game *game, const Canvas *canvas, SDL_Rect shelf)
{
    int unit = canvas->unit;
    int held = 0;

    for (Relic relic = 0; relic < RELIC_COUNT; relic++)
        held += game->player.relics[relic];
    if (held == 0)
        menu_draw_text(canvas, shelf, "No relics", COLOUR_BORDER, TEXT_LEFT);

    int pitch = int_min(RELIC_PITCH, (shelf.w / unit - SPRITE_PANEL) / int_max(1, held - 1)) * unit;

    for (Relic relic = 0; relic < RELIC_COUNT; relic++) {
        if (game->player.relics[relic])
            sprites_draw(canvas->sprites,
                         sprites_find(canvas->sprites, "relic.%s", RELIC_NAMES[relic]),
                         rect_cut_left(&shelf, pitch).x, shelf.y, unit);
    }
}

static void draw_side(Page *page, const Canvas *canvas, SDL_Rect box)
{
    const Game *game = ((ResultPage *)page)->play->view.game;
    char figures[HELP_SIZE];

    box = setup_draw_ground(canvas, box);
    route_draw(canvas, game, &box);
    rect_cut_top(&box, GAP * canvas->unit);
    setup_draw_chairs(canvas, game->hand.set, &box);
    draw_relics(game, canvas, rect_cut_top(&box, SHELF_HEIGHT * canvas->unit));
    snprintf(figures, sizeof figures, "%d turns • %d chairs allowed, %d refused", game->turn,
             game->chairs_allowed, game->chairs_refused);
    menu_draw_paragraph(canvas, figures, box, COLOUR_TEXT_DIM);
}

void run_result_open(Play *play)
{
    static const PageKind RESULT = {
        PAGE_WIDE, 0, fill, obey, draw_banner, ways_release, draw_side, .update = ways_update};
    App *app = play->screen.app;
    RunResult *result = page_open(app, &RESULT, sizeof *result);

    ways_begin(&result->base, play);
    gather_news(result);
    result->base.page.back = "title screen";
    result->base.page.banner_height =
        STORY_HEIGHT + lay_out_news(result, app_canvas(app)->font) * TEXT_LINE_HEIGHT + 2;
    result->base.page.side_width = SIDE_WIDTH;
    result->base.page.side_height = SIDE_HEIGHT;
}
