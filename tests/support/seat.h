/* The player's seat: the real app on SDL's dummy driver, fed real events on a clock of our own.
 * There is one seat, with a data folder that lasts until seat_clear(). */
#pragma once

#include "ui/screens/screens.h"

/* The title's rows, counted up from the last, since Continue comes and goes. */
typedef enum {
    TITLE_QUIT = 1,
    TITLE_SETTINGS,
    TITLE_BEST_SCORES,
    TITLE_GUEST_BOOK,
    TITLE_PAST_RUNS,
    TITLE_MY_LEVELS,
    TITLE_LABS,
    TITLE_ENDLESS,
    TITLE_LESSONS,
    TITLE_NEW_RUN,
} TitleRow;

/* Each closes the app that was open, and draws a first frame. The window is 960 x 540 unless the
 * launch says otherwise. */
App *seat_open(Launch launch);
App *seat_title(void);
Play *seat_run(const char *seed);
Play *seat_level(const char *text);
Play *seat_flight(int stage);
void seat_close(void);

/* A cmocka teardown: closes the app, and removes the folder. */
int seat_clear(void **state);

/* A name in the data folder. */
Path seat_path(const char *name);

/* One frame, this much later. */
void seat_frame(int ms);

/* Time goes by at 60 frames a second. Only the last is drawn. */
void seat_wait(int ms);

/* These queue an event, for the next frame to take. */
void seat_push(SDL_Event event);
void seat_key(SDL_Scancode key, bool down);
void seat_tell_window(SDL_WindowEventID what);
void seat_button(SDL_Point at, int button, bool down);

/* These go down and up, and then draw a frame. */
void seat_tap(SDL_Scancode key);
void seat_chord(SDL_Scancode modifier, SDL_Scancode key);
void seat_click(SDL_Point at, int button);
void seat_click_box(SDL_Rect box);
void seat_type(const char *text);
void seat_drop(const char *path);

/* With the keyboard: on a title that has not been moved in, and on a page. */
void seat_choose_on_title(TitleRow row);
void seat_select(const char *label);
void seat_choose(const char *label);

/* The middle of a panel of the house, as last drawn. */
SDL_Point seat_pixel_of(Panel panel);

/* The top screen. Each fails the test if it is of another kind. The page's title may be NULL. */
Page *seat_page(const char *title);
Play *seat_play(void);
void seat_expect_title(void);
