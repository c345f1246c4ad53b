#include "ui/app/loop.h"

#include "platform/console.h"
#include "platform/host.h"
#include "ui/gfx/shapes.h"

/* SDL_WaitEvent() wakes every millisecond once a controller is plugged in. Short naps cost less. */
enum { NAP_MS = 8, RESTING_NAP_MS = 32, MINIMISED_NAP_MS = 100, RESTING_AFTER_MS = 1000 };

enum { KEPT_AWAKE_MS = 5 * 60 * 1000 };

static void show_device(App *app)
{
    Canvas *canvas = &app->window.canvas;

    canvas->pointer = app->input.pointer.at;
    canvas->pointing = app->input.held.device == DEVICE_MOUSE;
    canvas->controller = app->input.held.device == DEVICE_CONTROLLER;
    input_name_controls(&app->input, canvas->prompts);
}

static void obey(void *context, const Command *command)
{
    App *app = context;

    show_device(app);
    if (command_is(command, CONTROL_FULL_SCREEN)) {
        app->profile.settings.full_screen = !app->profile.settings.full_screen;
        app_apply_settings(app);
    } else {
        app->top->kind->command(app->top, command);
    }
    app_settle(app);
    app->next_frame = 0;
}

/* Whether it changes what is seen or heard, though it may be no command. */
static bool needs_a_frame(const SDL_Event *event)
{
    switch (event->type) {
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
    case SDL_WINDOWEVENT:
    case SDL_KEYMAPCHANGED:
    case SDL_USEREVENT: /* the music has faded out, and the next loop can begin */
        return true;
    default:
        return false;
    }
}

static bool take_event(App *app, const SDL_Event *event, Error *error)
{
    if (event->type == SDL_QUIT)
        app_quit(app);
    if (needs_a_frame(event))
        app->next_frame = 0;
    if (!window_event(&app->window, event, error))
        return false;
    app->input.pointer.pixels_per_point = app->window.pixels_per_point;
    input_event(&app->input, event);
    return true;
}

/* The desktop does not see a controller, and would take its player to be away. */
static void hold_off_screen_saver(const Held *held)
{
    if (held->device == DEVICE_CONTROLLER && held->now < held->pressed_at + KEPT_AWAKE_MS)
        SDL_DisableScreenSaver();
    else
        SDL_EnableScreenSaver();
}

bool loop_take_events(App *app, Uint64 now, Error *error)
{
    SDL_Event event;

    app->window.canvas.now = now;
    input_begin(&app->input, now, obey, app);
    while (!app->quitting && SDL_PollEvent(&event)) {
        if (!take_event(app, &event, error))
            return false;
    }
    input_catch_up(&app->input);
    hold_off_screen_saver(&app->input.held);
    if (window_note_placement(&app->window, &app->profile.settings, app->quitting)) {
        app->profile.settings_unsaved = true;
        app->next_frame = 0;
    }
    if (window_recover_sound(&app->window))
        app->next_frame = 0;
    return true;
}

void loop_update(App *app, Uint64 now)
{
    app->window.canvas.now = now;
    window_measure(&app->window);
    show_device(app);

    int wait = app->top->kind->update ? app->top->kind->update(app->top) : NEXT_FRAME_NEVER;

    app->next_frame = now + (Uint64)(app->top_changed ? NEXT_FRAME_SOON : wait);
    app_settle(app);
    sound_music(app_canvas(app)->sound, app->music);
}

void loop_draw(App *app, Uint64 now)
{
    Canvas *canvas = &app->window.canvas;
    Uint64 began = SDL_GetPerformanceCounter();

    loop_update(app, now);
    app->top->kind->draw(app->top, canvas);
    if (now < app->fade_ends) {
        shape_box(canvas, canvas_box(canvas),
                  colour_faded(canvas_colour(canvas, COLOUR_BLACK),
                               (float)(app->fade_ends - now) / FADE_MS));
        app->next_frame = now;
    }
    notice_draw(&app->notice, canvas);
    if (*app->notice.text)
        app->next_frame = SDL_min(app->next_frame, app->notice.until);
    SDL_RenderFlush(canvas->renderer);
    canvas->frame_us =
        (int)((SDL_GetPerformanceCounter() - began) * 1000000 / SDL_GetPerformanceFrequency());
    app->last_frame = now;
    app->frames_drawn++;
}

/* Never sooner than the display could show it, since vsync cannot be relied on to wait. */
static Uint64 frame_due(const App *app)
{
    Uint64 earliest =
        app->last_frame + (HOST.paces_frames ? 0 : (Uint64)window_frame_ms(&app->window));

    if (app->frames_drawn == 0)
        return 0;
    return app->launch->frames ? earliest : SDL_max(earliest, app->next_frame);
}

static void show_frame(App *app, Uint64 now)
{
    loop_draw(app, now);
    SDL_RenderPresent(app_canvas(app)->renderer);
    app->quitting |= app->frames_drawn == app->launch->frames;
    if (app->frames_drawn == 1 && !app->quitting) {
        window_start_devices(&app->window);
        app->next_frame = 0;
    }
}

int loop_step(App *app, Uint64 now, Error *error)
{
    if (!loop_take_events(app, now, error))
        return LOOP_FAILED;
    if (app->quitting)
        return LOOP_OVER;
    if (window_is_minimised(&app->window) && !app->launch->frames) {
        sound_music(app_canvas(app)->sound, MUSIC_NONE);
        return MINIMISED_NAP_MS;
    }

    Uint64 due = frame_due(app);
    bool resting = now - app->last_frame > RESTING_AFTER_MS;

    if (now < due)
        return (int)SDL_min(due - now, resting ? RESTING_NAP_MS : NAP_MS);
    show_frame(app, now);
    return app->quitting ? LOOP_OVER : 0;
}

typedef struct {
    App *app;
    Error *error;
} Running;

static bool has_unsaved_edits(const App *app)
{
    for (const Screen *screen = app->top; screen; screen = screen->below) {
        if (screen->kind->has_unsaved_edits && screen->kind->has_unsaved_edits(screen))
            return true;
    }
    return false;
}

/* A host that cannot quit ends the game with no warning, and is left by nothing but a fault. */
static int step_for_host(void *context)
{
    const Running *running = context;
    App *app = running->app;
    Error news;

    if (host_take_news(&news)) {
        notice_post(&app->notice, "", news.message);
        app->next_frame = 0;
    }

    int nap = loop_step(app, SDL_GetTicks64(), running->error);

    if (!HOST.can_quit && nap == LOOP_FAILED)
        console_tell(running->error->message);
    if (!HOST.can_quit && app->profile.settings_unsaved)
        profile_save_settings(&app->profile);
    if (!HOST.can_quit && nap == 0)
        host_note_unsaved_edits(has_unsaved_edits(app));
    return nap;
}

bool loop_run(App *app, Error *error)
{
    return host_run(step_for_host, &(Running){app, error}) == LOOP_OVER;
}
