/* Where the window lies: within the display at first, and then wherever the window manager puts it.
 *
 * SDL 2 does not say when the window manager has made a window full screen, and may tell of a new
 * size before it tells of the maximising that caused it. So the window is looked at once it has
 * come to rest, and is taken to be full screen when it has grown to cover its display. */
#pragma once

#include <stdbool.h>

#include <SDL.h>

#include "files/profile/settings.h"

typedef struct {
    bool full_screen; /* as it was last asked for, or seen */

    /* As last seen. */
    bool covers_display, maximised;
    SDL_Point ordinary_size;
} Placement;

/* As much of `size` as the first display has room for, in the middle of that room. */
SDL_Rect placement_fit(SDL_Point size);

/* Makes room for the frame too, whose size is known only once the window is shown. */
void placement_fit_frame(SDL_Window *window);

/* For a window that has just been made. */
Placement placement_begin(SDL_Window *window, bool full_screen);

void placement_set_full_screen(Placement *placement, SDL_Window *window, bool full_screen);

/* Notes in the settings what has become of a window that is at rest. True if they have changed. */
bool placement_follow(Placement *placement, SDL_Window *window, Settings *settings);
