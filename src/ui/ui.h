/* The way into ui/: opens the window on what the command line asked for, and leads from a game to
 * the screens that follow it. */
#pragma once

#include "ui/app/launch.h"

typedef struct App App;

/* The app with its first screen, for a caller that runs the loop. NULL on a fault. */
App *ui_open(const Launch *launch, const Content *content, Error *error);

/* Runs until the window is closed, or the screenshot is taken. */
bool ui_run(const Launch *launch, const Content *content, Error *error);
