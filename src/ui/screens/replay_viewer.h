/* Watching a run file. The directions and Wait work the replay, so that they go on doing so while
 * the overlay has the other keys for its own timeline. */
#pragma once

#include "ui/app/app.h"
#include "ui/play/game_view.h"
#include "ui/play/pacer.h"
#include "ui/screens/replay_bar.h"

typedef struct {
    Screen screen;
    Path file;
    Replay *replay;
    GameView view;
    ReplayBar bar; /* its step is the one wanted */
    int shown;     /* the step that the game is at: it catches up once a frame */
    Pacer pacer;
} ReplayViewer;

/* It leaves the screens as they were if it fails. */
bool replay_viewer_open(App *app, const char *run_file, Error *error);

/* For a menu: a notice tells of a fault. */
void replay_viewer_begin(App *app, const char *run_file);
