/* Watching a run file, or a way that the search has found. The directions and Wait work the replay,
 * so that they go on doing so while the overlay has the other keys for its own timeline. */
#pragma once

#include "ui/app/app.h"
#include "ui/play/game_view.h"
#include "ui/play/pacer.h"
#include "ui/screens/replay_bar.h"

typedef enum { WATCHING_RUN, WATCHING_WAY_OUT, WATCHING_WIN } Watching;

typedef struct {
    Screen screen;
    Watching watching;
    Path file; /* of a run */
    Reel *reel;
    GameView view;
    ReplayBar bar; /* its step is the one wanted */
    int shown;     /* the step that the game is at: it catches up once a frame */
    Pacer pacer;
    Uint64 plays_at; /* it holds its first state until then */
} ReplayViewer;

/* It leaves the screens as they were if it fails. */
bool replay_viewer_open(App *app, const char *run_file, Error *error);

/* For a menu: a notice tells of a fault. */
void replay_viewer_begin(App *app, const char *run_file);

/* A ghost plays it. `last_turn` is that of the game which it would have saved. */
void replay_viewer_show_way(App *app, SolverAnswer way, Watching watching, int last_turn);
