#include "ui/app/launch.h"

#include "ui/app/loop.h"
#include "ui/play/play.h"

enum { TURN_MS = 250, FRAME_MS = 1000 / TICKS_PER_SECOND, SETTLING_MS = 2000 };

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
    return window_save_picture(&app->window, app->launch->screenshot, error);
}

bool launch_run(const Launch *launch, const Content *content, Error *error)
{
    App *app = app_open(launch, content, error);
    bool done;

    if (!app)
        return false;
    done = launch->screenshot ? take_screenshot(app, error) : loop_run(app, error);
    app_close(app);
    return done;
}
