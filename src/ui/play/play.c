#include "ui/play/play.h"

#include "base/memory.h"
#include "ui/gfx/shapes.h"
#include "ui/menu/menu_art.h"

enum { LAST_LOOK_MS = 1100, BUTTON_WIDTH = 38, MARGIN = 3 };

static bool has_ended(const Game *game)
{
    return game->phase == PHASE_WON || game->phase == PHASE_DEAD;
}

static bool attracts(const Play *play)
{
    return play->driving.driver == DRIVER_ATTRACT;
}

static Keeping keeping_of(const Play *play)
{
    return play->view.game->setup.mode == MODE_RUN && play->driving.driver == DRIVER_PLAYER
               ? KEPT_FOR_GOOD
               : KEPT_AS_TRY;
}

static void mark_if_assisted(Play *play)
{
    const Game *game = play->view.game;

    if (has_ended(game))
        return;
    if (overlay_shown(play->view.overlay) || play->driving.driver != DRIVER_PLAYER ||
        game->setup.no_guards || game->setup.invulnerable || game->content->modded)
        record_mark_assisted(&play->record);
}

static void give_award(Play *play)
{
    if (!attracts(play))
        play->award = award_game(&play->screen.app->profile, &play->plan, play->view.game,
                                 play->record.marks.assisted);
}

/* The bot earns nothing, and a screenshot shows the same whatever the book holds. */
static void note_earnings(Play *play)
{
    App *app = play->screen.app;

    if (play->driving.driver == DRIVER_PLAYER && !app->launch->screenshot)
        earnings_note(&play->earnings, &app->profile, &play->plan, &play->record, play->view.game,
                      &play->toasts);
}

static void end_aftermath(Play *play)
{
    App *app = play->screen.app;

    if (!play->view.in_aftermath)
        return;
    game_view_end_aftermath(&play->view, app_canvas(app));
    play->result_at = 0;
    if (!has_ended(play->view.game))
        app_fade_in(app);
}

void play_act(Play *play, Action action)
{
    App *app = play->screen.app;
    Game *game = play->view.game;
    Phase before = game->phase;
    int hints_seen = app->profile.settings.hints_seen;

    if (has_ended(game))
        return;
    end_aftermath(play);
    game_act(game, action);
    record_action(&play->record, action, game);
    note_earnings(play);
    game_view_note(&play->view, app_canvas(app));
    app->profile.settings_unsaved |= hints_seen != app->profile.settings.hints_seen;
    if (game->phase == before)
        return;
    driving_begin_phase(&play->driving);
    if (has_ended(game)) {
        record_finish(&play->record);
        give_award(play);
        play->result_at = app_canvas(app)->now + (action == ACTION_SKIP ? 0 : LAST_LOOK_MS);
    } else if (!play->view.in_aftermath) {
        app_fade_in(app);
    }
}

static void conclude(Play *play)
{
    if (attracts(play))
        app_pop(&play->screen);
    else
        app_report(&play->screen, REPORT_OVER);
}

/* Makes the actions that have come due, and returns the wait for the next. */
static int drive(Play *play)
{
    Action action;

    driving_catch_up(&play->driving);
    while (driving_next(&play->driving, &action))
        play_act(play, action);
    return driving_wait(&play->driving);
}

static int update(Screen *screen)
{
    Play *play = (Play *)screen;
    const Canvas *canvas = app_canvas(screen->app);

    if (play->view.in_aftermath && flight_view_is_over(play->view.flight, canvas))
        end_aftermath(play);

    int wait = play->view.in_aftermath ? NEXT_FRAME_SOON : drive(play);

    wait = int_min(wait, game_view_wait(&play->view, canvas));
    wait = int_min(wait, toasts_update(&play->toasts, canvas));
    if (record_check_on(&play->record))
        wait = NEXT_FRAME_SOON;
    house_view_set_playing(play->view.house, play->driving.driver == DRIVER_PLAYER,
                           held_has(&screen->app->input.held, CONTROL_AIM));
    screen->app->music = game_view_music(&play->view);
    if (!has_ended(play->view.game) || play->view.in_aftermath)
        return wait;
    if (canvas->now >= play->result_at)
        conclude(play);
    return NEXT_FRAME_SOON;
}

/* It is there for the mouse, which has no key to pause with. */
static SDL_Rect menu_button(const Canvas *canvas)
{
    return (SDL_Rect){MARGIN * canvas->unit, canvas->height / 2 - ROW_HEIGHT * canvas->unit / 2,
                      BUTTON_WIDTH * canvas->unit, ROW_HEIGHT * canvas->unit};
}

static bool ends_a_show(const Command *command)
{
    return (command->kind == COMMAND_PRESS && !command->repeated) || command->kind == COMMAND_CLICK;
}

static bool pauses(const Play *play, const Command *command)
{
    if (command->kind == COMMAND_AWAY)
        return play->view.game->phase == PHASE_ROCKET && play->driving.driver == DRIVER_PLAYER;
    return command_is(command, CONTROL_PAUSE) ||
           (play->plan.draft && command_is(command, CONTROL_PLAY));
}

static void obey(Screen *screen, const Command *command)
{
    Play *play = (Play *)screen;
    const Canvas *canvas = app_canvas(screen->app);
    bool on_button =
        !overlay_covers(play->view.overlay) && command_clicks(command, menu_button(canvas));

    if (ends_a_show(command))
        play->driving.walk.going = false;
    if (attracts(play)) {
        if (ends_a_show(command))
            app_pop(screen);
    } else if (!on_button && game_view_command(&play->view, canvas, command)) {
        mark_if_assisted(play);
        house_view_take_journey(play->view.house, &play->driving.walk);
    } else if (on_button || pauses(play, command)) {
        if (has_ended(play->view.game))
            conclude(play);
        else
            app_report(screen, REPORT_PAUSED);
    } else if (!play->view.in_aftermath) {
        Action action;
        bool acts = driving_command(&play->driving, command, &action);

        /* A demo that the player has taken over is a run from here on. */
        if (keeping_of(play) == KEPT_FOR_GOOD && !has_ended(play->view.game))
            record_keep_for_good(&play->record, play->view.game);
        if (acts)
            play_act(play, action);
    } else if (command_chooses(command) || command_is(command, CONTROL_SKIP) ||
               (command->kind == COMMAND_CLICK &&
                canvas->now >= play->driving.phase_began + LAST_LOOK_MS)) {
        end_aftermath(play);
    }
}

static void draw_game(Screen *screen, const Canvas *canvas)
{
    Play *play = (Play *)screen;
    Canvas prompted = *canvas;

    if (canvas->pointing && game_view_shows_sky(&play->view)) {
        SDL_strlcpy(prompted.prompts[CONTROL_NORTH], "the left button", PROMPT_SIZE);
        SDL_strlcpy(prompted.prompts[CONTROL_SOUTH], "the right", PROMPT_SIZE);
    }
    game_view_draw(&play->view, &prompted);
}

static void draw_caption(const Canvas *canvas, const char *text)
{
    SDL_Rect box =
        rect_centred(canvas_box(canvas),
                     text_width(canvas->font, text, canvas->unit) + 4 * MARGIN * canvas->unit,
                     ROW_HEIGHT * canvas->unit);

    box.y = canvas->height * 7 / 8;
    shape_panel(canvas, box);
    menu_draw_text(canvas, box, text, COLOUR_TEXT, TEXT_CENTRE);
}

static void draw_way_back(const Canvas *canvas)
{
    char label[CELL_SIZE];

    snprintf(label, sizeof label, "%s: edit",
             canvas->prompts[canvas->controller ? CONTROL_PAUSE : CONTROL_PLAY]);
    menu_draw_button(canvas, menu_button(canvas), label, false);
}

static void draw(Screen *screen, const Canvas *canvas)
{
    const Play *play = (Play *)screen;
    char caption[CELL_SIZE];

    draw_game(screen, canvas);
    if (overlay_covers(play->view.overlay))
        return;
    toasts_draw(&play->toasts, canvas, game_view_shows_sky(&play->view) ? NULL : play->view.house);
    snprintf(caption, sizeof caption, "%s: go on", menu_choose_prompt(canvas));
    if (attracts(play))
        draw_caption(canvas, canvas->controller ? "The bot is playing. Press any button."
                                                : "The bot is playing. Press any key.");
    else if (play->view.in_aftermath && play->view.game->flight.status == FLIGHT_CRASHED)
        draw_caption(canvas, caption);
    else if (canvas->now < play->driving.flies_at)
        draw_caption(canvas, "Get ready…");
    if (play->plan.draft)
        draw_way_back(canvas);
    else if (canvas->pointing && !attracts(play))
        menu_draw_button(canvas, menu_button(canvas), "Menu", false);
}

static void enter(Screen *screen)
{
    driving_take_up(&((Play *)screen)->driving);
}

static void release(Screen *screen)
{
    Play *play = (Play *)screen;
    const Game *game = play->view.game;

    if (game->setup.mode == MODE_ENDLESS && !has_ended(game))
        give_award(play);
    record_close(&play->record);
    bot_free(play->driving.bot);
    game_view_close(&play->view);
}

static Play *push(App *app, const GamePlan *plan, Game *game, const Record *record)
{
    static const ScreenKind PLAY = {draw, obey, enter, update, draw_game, .release = release};
    Play *play = app_push(app, &PLAY, sizeof *play);

    play->plan = *plan;
    play->record = *record;
    play->view = game_view_open(game, plan->debug);
    play->driving = (Driving){app, &play->view, .driver = plan->driver};
    game->observer = overlay_observer(play->view.overlay);
    if (plan->driver == DRIVER_PLAYER && game->setup.mode == MODE_RUN && !app->launch->screenshot)
        house_view_lend_hints(play->view.house, &app->profile.settings.hints_seen);
    mark_if_assisted(play);
    return play;
}

bool play_open(App *app, const GamePlan *plan, Error *error)
{
    Game *game = memory_new(1, sizeof *game);
    Heading heading = {0};
    Warnings warnings = notice_warnings(&app->notice);

    if (!game_plan_begin(plan, app->content, game, &heading, &warnings, error)) {
        free(game);
        return false;
    }

    Play *play = push(app, plan, game, &(Record){0});

    if (app->profile.writes && !attracts(play) && !plan->lesson && game->setup.mode != MODE_ENDLESS)
        record_begin(&play->record, &app->profile, keeping_of(play), game);
    note_earnings(play);
    house_view_name_level(play->view.house, heading.title, heading.hint);
    game_view_note(&play->view, app_canvas(app));
    return true;
}

bool play_resume(App *app, const char *run_file)
{
    Game *game = memory_new(1, sizeof *game);
    Record record;
    Error error;

    if (!record_resume(&record, &app->profile, run_file, app->content, game, &error)) {
        notice_post(&app->notice, "This run cannot be continued.", error.message);
        free(game);
        return false;
    }

    GamePlan plan = game_plan_of(game);

    plan.debug = app->launch->debug;

    Play *play = push(app, &plan, game, &record);

    /* Its last turn is judged again, in case the game was killed before it had saved the book. */
    play->earnings = earnings_recall(&app->profile, &record);
    note_earnings(play);
    app_pop_all_but_top(app);
    return true;
}

bool play_can_take_over(const Game *from)
{
    return !has_ended(from);
}

void play_take_over(App *app, const Game *from)
{
    Game *game = memory_new(1, sizeof *game);

    game_copy(game, from);
    game->event_count = 0;            /* they are not this run's to show, or to earn by */
    game->setup.invulnerable = false; /* only `sim` plays so */

    GamePlan plan = game_plan_of(game);

    plan.debug = app->launch->debug;

    Play *play = push(app, &plan, game, &(Record){.marks.assisted = true});

    if (app->profile.writes)
        record_begin(&play->record, &app->profile, keeping_of(play), game);
    game_view_note(&play->view, app_canvas(app));
    app_pop_all_but_top(app);
}

void play_begin(App *app, const GamePlan *plan)
{
    Error error;

    if (play_open(app, plan, &error))
        app_pop_all_but_top(app);
    else
        notice_post(&app->notice, "", error.message);
}

bool play_can_restart(const Play *play)
{
    return play->plan.setup.mode != MODE_LEVEL || *play->plan.file.text;
}

void play_restart(const Play *play, bool same_seed)
{
    GamePlan plan = play->plan;

    SDL_strlcpy(plan.setup.seed, same_seed ? play->view.game->setup.seed : "", SEED_SIZE);
    plan.debug = overlay_shown(play->view.overlay);
    plan.driver = play->driving.driver;
    play_begin(play->screen.app, &plan);
}
