/* The window, its renderer, and the canvas that stands for them. SDL allows one at a time. */
#pragma once

#include "base/error.h"
#include "ui/gfx/canvas.h"

typedef struct {
    SDL_Window *handle;
    Canvas canvas;
    float pixels_per_point; /* above 1 on a HiDPI display */
} Window;

/* `assets` and `settings` must outlast the window. An `unseen` one needs no display, and is drawn
 * in software, so its pixels are the same everywhere. Close it even if this fails. */
bool window_open(Window *window, const char *assets, const Settings *settings, SDL_Point size,
                 bool unseen, Error *error);
void window_close(Window *window);

/* Sound and controllers are slow to start, so they wait until there is something to look at. */
void window_start_devices(Window *window);

/* Makes the canvas's textures again, after the graphics device has lost them. */
bool window_reload(Window *window, Error *error);

/* Brings the canvas up to date with the window's size and the settings. */
void window_measure(Window *window);

/* Makes the volumes and full screen follow the settings. */
void window_apply_settings(Window *window);

/* The time from one of the display's frames to the next, rounded down. */
int window_frame_ms(const Window *window);

bool window_is_minimised(const Window *window);
