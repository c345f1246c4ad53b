#include "ui/app/app.h"

#include "base/memory.h"
#include "files/data_folder.h"

void *app_push(App *app, const ScreenKind *kind, size_t size)
{
    Screen *screen = memory_new(1, size);

    *screen = (Screen){.kind = kind, .app = app, .below = app->top};
    app->top = screen;
    app->top_changed = true;
    if (kind->backdrop)
        app_fade_in(app);
    return screen;
}

static void retire(App *app, Screen **link)
{
    Screen *screen = *link;

    *link = screen->below;
    screen->below = app->closed;
    app->closed = screen;
    app->top_changed = true;
    if (screen->kind->backdrop)
        app_fade_in(app);
}

void app_pop(Screen *screen)
{
    App *app = screen->app;
    const Screen *below = screen->below;

    while (app->top != below)
        retire(app, &app->top);
}

void app_go_back(Screen *screen)
{
    app_play(screen->app, SOUND_MENU_BACK);
    app_pop(screen);
}

void app_pop_all_but_top(App *app)
{
    while (app->top->below->below)
        retire(app, &app->top->below);
}

void app_pop_to_title(App *app)
{
    while (app->top->below)
        retire(app, &app->top);
}

void app_quit(App *app)
{
    app->quitting = true;
}

static void free_closed(App *app)
{
    while (app->closed) {
        Screen *screen = app->closed;

        app->closed = screen->below;
        if (screen->kind->release)
            screen->kind->release(screen);
        free(screen);
    }
}

void app_settle(App *app)
{
    while (app->top_changed) {
        app->top_changed = false;
        free_closed(app);
        input_stop_repeating(&app->input);
        if (app->top->kind->enter)
            app->top->kind->enter(app->top);
    }
    input_set_mode(&app->input, app->top->mode);
}

void app_fade_in(App *app)
{
    if (app->frames_drawn > 0 && !app->profile.settings.reduced_motion && !app->launch->screenshot)
        app->fade_ends = app_canvas(app)->now + FADE_MS;
}

void app_apply_settings(App *app)
{
    window_apply_settings(&app->window);
    profile_save_settings(&app->profile);
}

bool app_has_guest(const App *app, Guest guest)
{
    return guest == app->launch->setup.guest || guest_book_has_guest(&app->profile.book, guest);
}

int app_last_night(const App *app)
{
    return int_max(app->launch->setup.night, guest_book_last_night(&app->profile.book));
}

void app_remember_choice(App *app, const Setup *setup)
{
    Settings *settings = &app->profile.settings;

    settings->last_guest = (int)(app->guest = setup->guest);
    settings->last_night = app->night = setup->night;
    settings->last_difficulty = (int)(app->difficulty = setup->difficulty);
    profile_save_settings(&app->profile);
}

static void recall_choice(App *app)
{
    const Launch *launch = app->launch;
    const Settings *settings = &app->profile.settings;
    Guest last = (Guest)settings->last_guest;

    app->guest = launch->given.guest || !app_has_guest(app, last) ? launch->setup.guest : last;
    app->night = launch->given.night ? launch->setup.night
                                     : int_min(settings->last_night, app_last_night(app));
    app->difficulty =
        launch->given.difficulty ? launch->setup.difficulty : (Difficulty)settings->last_difficulty;
}

static bool open_window(App *app, Error *error)
{
    const Launch *launch = app->launch;
    const Settings *settings = &app->profile.settings;
    SDL_Point size = {launch->width, launch->height};

    if (size.x == 0)
        size = (SDL_Point){settings->window_width, settings->window_height};
    return data_folder_find("assets", &app->assets, error) &&
           window_open(&app->window, app->assets.text, settings, size, launch->screenshot, error);
}

App *app_open(const Launch *launch, const Content *content, Navigator *navigate, Error *error)
{
    App *app = memory_new(1, sizeof *app);

    app->launch = launch;
    app->content = content;
    app->navigate = navigate;
    app->input.settings = &app->profile.settings;
    profile_open(&app->profile, launch->data_folder, !launch->screenshot, &app->notice);
    recall_choice(app);
    if (open_window(app, error))
        return app;
    app_close(app);
    return NULL;
}

void app_close(App *app)
{
    while (app->top)
        retire(app, &app->top);
    free_closed(app);
    profile_close(&app->profile);
    picture_free(&app->picture);
    window_close(&app->window);
    free(app);
}
