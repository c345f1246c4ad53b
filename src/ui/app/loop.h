/* The loop: events become commands for the top screen, and a frame is drawn when one is wanted.
 * The caller keeps the clock, so a screenshot or a test can run on a clock of its own. */
#pragma once

#include "ui/app/app.h"

/* Handles every event that is waiting. False if lost textures could not be made again. */
bool loop_take_events(App *app, Uint64 now, Error *error);

/* Lets the top screen catch up with the time. */
void loop_update(App *app, Uint64 now);

/* The same, and then draws it. The caller presents the frame. */
void loop_draw(App *app, Uint64 now);

/* On the real clock, until the player quits or the frames that were asked for are drawn. */
bool loop_run(App *app, Error *error);
