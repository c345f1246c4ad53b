/* The program round the game: the window, the stack of screens, and what they all share. */
#pragma once

#include "ui/app/launch.h"
#include "ui/app/notice.h"
#include "ui/app/picture.h"
#include "ui/app/profile.h"
#include "ui/app/screen.h"
#include "ui/gfx/window.h"

enum { FADE_MS = 260 };

/* What a screen reports when another should follow it. */
typedef enum { REPORT_PAUSED, REPORT_OVER } Report;

/* Opens whatever follows. Neither the app nor the screen that reports knows what that is. */
typedef void Navigator(Screen *from, Report report);

struct App {
    const Launch *launch;
    const Content *content;
    Navigator *navigate;
    Path assets;
    Profile profile;
    Window window;
    Input input;
    Notice notice;
    Picture picture;

    Screen *top;
    Screen *closed;   /* off the stack, but perhaps still running: app_settle() frees them */
    bool top_changed; /* since app_settle() */
    bool quitting;
    Guest guest; /* these three were last chosen, and are open */
    int night;
    Difficulty difficulty;
    const char *music; /* set by a screen, it plays on under the pages opened from it */

    Uint64 fade_ends;
    Uint64 last_frame, next_frame;
    int frames_drawn;
};

/* Opens the window, with no screen yet. The launch and the content must outlast the app. NULL on a
 * fault. */
App *app_open(const Launch *launch, const Content *content, Navigator *navigate, Error *error);
void app_close(App *app);

/* Puts a zeroed struct of `size` bytes, which begins with a Screen, on top of the stack. */
void *app_push(App *app, const ScreenKind *kind, size_t size);

/* Takes a screen off the stack, with all that lie on it. It may be the caller's own. */
void app_pop(Screen *screen);

/* The same, as the player hears it. */
void app_go_back(Screen *screen);

/* Takes off all that lie between the top screen and the title. */
void app_pop_all_but_top(App *app);

void app_pop_to_title(App *app);
void app_quit(App *app);

/* Once no screen's function is running: frees closed screens, and lets the top one know. */
void app_settle(App *app);

/* Fades the picture in from black. */
void app_fade_in(App *app);

/* Makes the sound and the window follow the settings, and saves them. */
void app_apply_settings(App *app);

/* What may be chosen: all that the guest book has opened, and what the command line names. */
bool app_has_guest(const App *app, Guest guest);
int app_last_night(const App *app);

/* Makes a setup's guest, night and difficulty the choice, in this window and the next. */
void app_remember_choice(App *app, const Setup *setup);

static inline const Canvas *app_canvas(const App *app)
{
    return &app->window.canvas;
}

/* For a game that is begun from a menu, with no seed yet. */
static inline Setup app_setup(const App *app, Mode mode)
{
    return (Setup){.mode = mode,
                   .difficulty = app->difficulty,
                   .guest = mode == MODE_RUN ? app->guest : GUEST_SLEEPWALKER,
                   .night = mode == MODE_RUN ? app->night : 0,
                   .no_guards = app->launch->setup.no_guards};
}

static inline void app_report(Screen *from, Report report)
{
    from->app->navigate(from, report);
}

static inline void app_play(const App *app, SoundEffect effect)
{
    sound_play(app->window.canvas.sound, effect, 0);
}
