#include "ui/screens/replay_viewer.h"

#include <math.h>

#include "base/memory.h"
#include "ui/gfx/shapes.h"
#include "ui/play/play.h"
#include "ui/screens/take_over.h"

enum {
    TURNS_A_SECOND = 5,
    LEAST_DOUBLINGS = -2,
    MOST_DOUBLINGS = 4,
    AUDIBLE_DOUBLINGS = 1,
    SEEKS_ACROSS = 40,
    FIRST_LOOK_MS = 1200
};

/* The window above the bar. */
static Canvas stage_of(const ReplayViewer *viewer)
{
    Canvas stage = *app_canvas(viewer->screen.app);

    stage.height = int_max(1, stage.height - replay_bar_height(&viewer->bar) * stage.unit);
    return stage;
}

/* After any change to the game or the overlay. */
static void dress(ReplayViewer *viewer)
{
    ReplayBar *bar = &viewer->bar;

    bar->slim = overlay_covers(viewer->view.overlay);
    if (viewer->watching == WATCHING_WAY_OUT)
        bar->take_over = "try again";
    else
        bar->take_over = play_can_take_over(viewer->view.game) ? "take over" : NULL;
    house_view_set_ghost(viewer->view.house, reel_ghost(viewer->reel, viewer->shown));
}

static void show(ReplayViewer *viewer, int step)
{
    App *app = viewer->screen.app;
    Canvas stage = stage_of(viewer);
    bool jumps = step != viewer->shown + 1;
    Error error;

    /* The file was whole when it was opened, so this means that it has been changed since. */
    if (!reel_seek(viewer->reel, step, viewer->view.game, &error)) {
        notice_post(&app->notice, "The replay cannot go on.", error.message);
        app_pop(&viewer->screen);
        viewer->bar.playing = false;
        viewer->bar.step = viewer->shown;
        return;
    }
    if (jumps)
        game_view_reset(&viewer->view);
    if (jumps || viewer->bar.doublings > AUDIBLE_DOUBLINGS)
        stage.sound = NULL;
    game_view_note(&viewer->view, &stage);
    /* A floor's first step is also the end of a flight, but whoever jumps there wants the floor. */
    if (jumps)
        game_view_end_aftermath(&viewer->view, &stage);
    viewer->bar.step = viewer->shown = step;
    dress(viewer);
}

static void play_on(ReplayViewer *viewer, Uint64 now)
{
    ReplayBar *bar = &viewer->bar;
    const GameView *view = &viewer->view;
    Phase phase = view->game->phase;
    double rate = phase == PHASE_ROCKET ? TICKS_PER_SECOND : TURNS_A_SECOND;
    int steps = pacer_steps(&viewer->pacer, now, ldexp(rate, bar->doublings));

    for (; steps > 0 && bar->playing && view->game->phase == phase &&
           bar->step < reel_length(viewer->reel);
         steps--)
        show(viewer, bar->step + 1);
    bar->playing &= bar->step < reel_length(viewer->reel);
}

static int update(Screen *screen)
{
    ReplayViewer *viewer = (ReplayViewer *)screen;
    const Canvas *canvas = app_canvas(screen->app);
    GameView *view = &viewer->view;

    if (viewer->bar.step != viewer->shown)
        show(viewer, viewer->bar.step);
    if (view->in_aftermath &&
        (flight_view_is_over(view->flight, canvas) || viewer->bar.doublings > 0))
        game_view_end_aftermath(view, canvas);
    if (canvas->now < viewer->plays_at)
        viewer->pacer = pacer_begin(canvas->now);
    else if (viewer->bar.playing && !viewer->bar.dragging && !view->in_aftermath)
        play_on(viewer, canvas->now);
    if (screen->app->top != screen)
        return NEXT_FRAME_SOON;
    view->between_ticks = viewer->bar.playing ? (float)viewer->pacer.owed : 1;
    screen->app->music = game_view_music(view);
    return viewer->bar.playing ? NEXT_FRAME_SOON : game_view_wait(view, canvas);
}

static void go_to(ReplayViewer *viewer, int step)
{
    viewer->bar.step = int_clamp(step, 0, reel_length(viewer->reel));
}

/* To the nearest start of a floor that way, or failing that to the run's own start or end. */
static void jump_floor(ReplayViewer *viewer, int way)
{
    enum { JUST_BEGUN = 3 }; /* steps, so that going back twice gets past the start of this floor */
    int from = viewer->bar.step - (way < 0 && viewer->bar.playing ? JUST_BEGUN : 0);
    int target = way > 0 ? reel_length(viewer->reel) : 0;

    for (int floor = 1; floor <= FLOOR_COUNT; floor++) {
        int start = reel_floor_step(viewer->reel, floor);

        if (start >= 0 && (start - from) * way > 0 && (target - start) * way > 0)
            target = start;
    }
    go_to(viewer, target);
}

static void move(ReplayViewer *viewer, int way, bool far)
{
    viewer->bar.playing &= far;
    go_to(viewer,
          viewer->bar.step + way * (far ? reel_length(viewer->reel) / SEEKS_ACROSS + 1 : 1));
}

static void offer_take_over(ReplayViewer *viewer)
{
    App *app = viewer->screen.app;

    viewer->bar.playing = false;
    app_play(app, SOUND_MENU_CHOOSE);
    take_over_open(app, viewer->watching == WATCHING_WAY_OUT ? reel_start(viewer->reel) : NULL,
                   viewer->view.game);
}

static void press(ReplayViewer *viewer, const Command *command)
{
    ReplayBar *bar = &viewer->bar;
    Control control = command->control;

    if (command_chooses(command) || control == CONTROL_PLAY) {
        bar->playing = !bar->playing;
        if (bar->playing && bar->step == reel_length(viewer->reel))
            go_to(viewer, 0);
    } else if (control == CONTROL_WEST || control == CONTROL_STEP_BACK) {
        move(viewer, -1, command->aimed);
    } else if (control == CONTROL_EAST || control == CONTROL_STEP_FORWARD) {
        move(viewer, 1, command->aimed);
    } else if (control == CONTROL_NORTH || control == CONTROL_SOUTH) {
        jump_floor(viewer, control == CONTROL_NORTH ? 1 : -1);
    } else if (control == CONTROL_SLOWER || control == CONTROL_FASTER) {
        bar->doublings = int_clamp(bar->doublings + (control == CONTROL_FASTER ? 1 : -1),
                                   LEAST_DOUBLINGS, MOST_DOUBLINGS);
    } else if (control == REPLAY_TAKE_OVER && bar->take_over) {
        offer_take_over(viewer);
    } else if (command_goes_back(command)) {
        app_go_back(&viewer->screen);
    }
}

/* The overlay shows what the player has not seen, which would help with the rest of the run. */
static bool may_show_overlay(const ReplayViewer *viewer)
{
    App *app = viewer->screen.app;

    return viewer->watching != WATCHING_RUN ||
           record_mark_watched_run(&app->profile, viewer->file.text, app->content);
}

static void obey(Screen *screen, const Command *command)
{
    ReplayViewer *viewer = (ReplayViewer *)screen;
    Canvas stage = stage_of(viewer);
    Command button = {.kind = COMMAND_PRESS, .control = replay_bar_control(&viewer->bar, command)};
    int step = replay_bar_step(&viewer->bar, command);

    if ((command_is(command, CONTROL_OVERLAY) || button.control == CONTROL_OVERLAY) &&
        !overlay_shown(viewer->view.overlay) && !may_show_overlay(viewer))
        return;
    if (step >= 0)
        go_to(viewer, step);
    else if (button.control == CONTROL_OVERLAY)
        game_view_command(&viewer->view, &stage, &button);
    else if (button.control != CONTROL_COUNT)
        press(viewer, &button);
    else if (!game_view_command(&viewer->view, &stage, command) && command->kind == COMMAND_PRESS)
        press(viewer, command);
    dress(viewer);
}

static void draw(Screen *screen, const Canvas *canvas)
{
    ReplayViewer *viewer = (ReplayViewer *)screen;
    Canvas stage = stage_of(viewer);
    SDL_Rect all = canvas_box(canvas);

    game_view_draw(&viewer->view, &stage);
    replay_bar_draw(&viewer->bar, canvas, viewer->view.game,
                    rect_cut_bottom(&all, all.h - stage.height));
}

static void release(Screen *screen)
{
    ReplayViewer *viewer = (ReplayViewer *)screen;

    game_view_close(&viewer->view);
    reel_free(viewer->reel);
}

/* Takes over the reel, and the game, which is at its first step. */
static ReplayViewer *push(App *app, Watching watching, const char *file, Reel *reel, Game *game)
{
    static const ScreenKind VIEWER = {draw, obey, .update = update, .backdrop = draw,
                                      .release = release};
    ReplayViewer *viewer = app_push(app, &VIEWER, sizeof *viewer);

    SDL_strlcpy(viewer->file.text, file, sizeof viewer->file.text);
    viewer->watching = watching;
    viewer->reel = reel;
    viewer->view = game_view_open(game, app->launch->debug && may_show_overlay(viewer));
    viewer->bar = (ReplayBar){reel, .playing = true};
    viewer->pacer = pacer_begin(app_canvas(app)->now);
    game_view_note(&viewer->view, app_canvas(app));
    dress(viewer);
    return viewer;
}

bool replay_viewer_open(App *app, const char *run_file, Error *error)
{
    Replay *replay = replay_open(run_file, app->content, error);
    Game *game = memory_new(1, sizeof *game);

    if (!replay || !replay_seek(replay, 0, game, error)) {
        replay_close(replay);
        free(game);
        return false;
    }
    push(app, WATCHING_RUN, run_file, reel_of_replay(replay), game);
    return true;
}

void replay_viewer_begin(App *app, const char *run_file)
{
    Error error;

    if (!replay_viewer_open(app, run_file, &error))
        notice_post(&app->notice, "This run cannot be watched.", error.message);
}

void replay_viewer_show_way(App *app, SolverAnswer way, Watching watching, int last_turn)
{
    Reel *reel = reel_of_way(way);
    Game *game = memory_new(1, sizeof *game);
    int back = last_turn - way.start->turn;

    game_copy(game, reel_start(reel));

    ReplayViewer *viewer = push(app, watching, "", reel, game);
    ReplayBar *bar = &viewer->bar;

    viewer->plays_at = app_canvas(app)->now + FIRST_LOOK_MS;
    if (watching == WATCHING_WIN) {
        snprintf(bar->caption, sizeof bar->caption,
                 "A win without a scratch, by a search that sees the future.");
        return;
    }
    bar->doublings = -1; /* each of these few turns is worth a look */
    snprintf(bar->caption, sizeof bar->caption,
             "There was a way, %d turn%s back. The search sees the future; you could not.", back,
             back == 1 ? "" : "s");
}
