/* The loop: events become commands for the top screen, and a frame is drawn when one is wanted.
 * The caller keeps the clock, so a screenshot or a test can run on a clock of its own. */
#pragma once

#include "ui/app/app.h"

enum { LOOP_OVER = -1, LOOP_FAILED = -2 };

/* Takes the waiting events, and shows a frame if one is due. It never sleeps: the answer is how
 * many milliseconds the caller may nap before the next step, or LOOP_OVER once the player has quit
 * or the frames that were asked for are drawn, or LOOP_FAILED with an error. */
int loop_step(App *app, Uint64 now, Error *error);

/* Steps and naps on the real clock, to the end. */
bool loop_run(App *app, Error *error);

/* The parts of a step. */

/* Handles every event that is waiting. False if lost textures could not be made again. */
bool loop_take_events(App *app, Uint64 now, Error *error);

/* Lets the top screen catch up with the time. */
void loop_update(App *app, Uint64 now);

/* The same, and then draws it. The caller presents the frame. */
void loop_draw(App *app, Uint64 now);
