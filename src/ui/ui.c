#include "ui/ui.h"

#include "ui/app/loop.h"
#include "ui/editor/editor.h"
#include "ui/gfx/screenshot.h"
#include "ui/screens/screens.h"

enum { TURN_MS = 250, FRAME_MS = 1000 / TICKS_PER_SECOND, SETTLING_MS = 2000 };

static void navigate(Screen *from, Report report)
{
    Play *play = (Play *)from;
    const Game *game = play->view.game;

    if (play->plan.draft)
        editor_come_back(play);
    else if (report == REPORT_PAUSED)
        pause_open(play);
    else if (game->setup.mode != MODE_RUN)
        result_open(play);
    else if (game->phase == PHASE_WON)
        ending_open(play);
    else
        run_result_open(play);
}

static bool open_first_screen(App *app, Error *error)
{
    const Launch *launch = app->launch;
    GamePlan plan = {.setup = launch->setup,
                     .stage = launch->stage,
                     .course = launch->course,
                     .driver = launch->demo ? DRIVER_BOT : DRIVER_PLAYER,
                     .debug = launch->debug};

    title_open(app);
    if (launch->welcomes)
        welcome_open_if_new(app);
    if (launch->kind == LAUNCH_REPLAY)
        return replay_viewer_open(app, launch->file, error);
    if (launch->kind == LAUNCH_EDITOR)
        return launch->file ? editor_open(app, launch->file, error)
                            : editor_open_blank(app, false, error);
    if (launch->kind == LAUNCH_LAB)
        return lab_screen_open(app, (LabKind)launch->lab,
                               *launch->setup.seed ? launch->setup.seed : NULL, launch->file,
                               error);
    if (launch->file)
        SDL_strlcpy(plan.file.text, launch->file, sizeof plan.file.text);
    return launch->kind == LAUNCH_TITLE || play_open(app, &plan, error);
}

App *ui_open(const Launch *launch, const Content *content, Error *error)
{
    App *app = app_open(launch, content, navigate, error);

    if (app && !open_first_screen(app, error)) {
        app_close(app);
        return NULL;
    }
    if (app)
        app_settle(app);
    return app;
}

static bool play_script(App *app, Error *error)
{
    const Launch *launch = app->launch;
    Play *play = (Play *)app->top;
    Action action;

    while (launch->next_action(launch->script, play->view.game, &action, error)) {
        app->window.canvas.now += play->view.game->phase == PHASE_ROCKET ? FRAME_MS : TURN_MS;
        play_act(play, action);
    }
    return !*error->message;
}

/* The clock is our own, so the same command always gives the same picture. With --frames it shows
 * that frame after the last action, and otherwise the scene once it has come to rest. */
static bool take_screenshot(App *app, Error *error)
{
    int frames = app->launch->frames;
    Uint64 now;

    loop_draw(app, 0);
    if (app->launch->next_action && !play_script(app, error))
        return false;
    now = app_canvas(app)->now;
    for (int frame = 1; frame <= frames; frame++)
        loop_draw(app, now + (Uint64)frame * 1000 / TICKS_PER_SECOND);
    if (frames == 0) {
        loop_draw(app, now);
        loop_draw(app, now + SETTLING_MS);
    }
    return screenshot_save(app_canvas(app), app->launch->screenshot, error);
}

bool ui_run(const Launch *launch, const Content *content, Error *error)
{
    /* SDL would turn Ctrl+C into an event, and a screenshot never looks at events. */
    if (launch->screenshot)
        SDL_SetHintWithPriority(SDL_HINT_NO_SIGNAL_HANDLERS, "1", SDL_HINT_OVERRIDE);

    App *app = ui_open(launch, content, error);
    bool done;

    if (!app)
        return false;
    done = launch->screenshot ? take_screenshot(app, error) : loop_run(app, error);
    app_close(app);
    return done;
}
