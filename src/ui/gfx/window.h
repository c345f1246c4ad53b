/* The window, its renderer, and the canvas that stands for them. SDL allows one at a time. */
#pragma once

#include "base/error.h"
#include "ui/gfx/canvas.h"
#include "ui/gfx/placement.h"

/* How long a window takes to come to rest, and how often lost sound is looked for. */
enum { WINDOW_SETTLES_MS = 250, SOUND_RETRY_MS = 2000 };

typedef struct {
    SDL_Window *handle;
    Canvas canvas;
    float pixels_per_point; /* above 1 on a HiDPI display */
    Placement placement;
    Uint64 rests_at;       /* when it will have been still for a while; or 0 */
    Uint64 sound_retry_at; /* when to open a lost audio device again; or 0 */
} Window;

/* `assets` and `settings` must outlast the window. An `unseen` one needs no display, and is drawn
 * in software, so its pixels are the same everywhere. Any other is made smaller than `size` if the
 * display is. Close it even if this fails. */
bool window_open(Window *window, const char *assets, const Settings *settings, SDL_Point size,
                 bool unseen, Error *error);
void window_close(Window *window);

/* Sound and controllers are slow to start, so they wait until there is something to look at. */
void window_start_devices(Window *window);

/* Heeds what SDL has to tell of the window, its textures and its sound, at the canvas's time. False
 * if lost textures could not be made again. */
bool window_event(Window *window, const SDL_Event *event, Error *error);

/* Notes its ordinary size and full screen in the settings, if it has come to rest or is `closing`.
 * True if they have changed. */
bool window_note_placement(Window *window, Settings *settings, bool closing);

/* Opens a lost audio device again, if it is time to try. True if the sound has come back. */
bool window_recover_sound(Window *window);

/* Brings the canvas up to date with the window's size and the settings. */
void window_measure(Window *window);

/* Makes the volumes and full screen follow the settings. */
void window_apply_settings(Window *window);

/* The time from one of the display's frames to the next, rounded down. */
int window_frame_ms(const Window *window);

bool window_is_minimised(const Window *window);
