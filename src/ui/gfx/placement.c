#include "ui/gfx/placement.h"

#include "base/number.h"

static SDL_Rect fit_in(SDL_Rect room, SDL_Point size)
{
    int width = int_min(size.x, room.w);
    int height = int_min(size.y, room.h);

    return (SDL_Rect){room.x + (room.w - width) / 2, room.y + (room.h - height) / 2, width, height};
}

SDL_Rect placement_fit(SDL_Point size)
{
    SDL_Rect room = {0, 0, size.x, size.y};

    SDL_GetDisplayUsableBounds(0, &room);
    return fit_in(room, size);
}

static SDL_Point size_of(SDL_Window *window)
{
    SDL_Point size;

    SDL_GetWindowSize(window, &size.x, &size.y);
    return size;
}

void placement_fit_frame(SDL_Window *window)
{
    SDL_Point size = size_of(window);
    SDL_Rect room;
    int top, left, bottom, right;

    SDL_PumpEvents(); /* which is how SDL learns of the frame */
    if (SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window), &room) != 0 ||
        SDL_GetWindowBordersSize(window, &top, &left, &bottom, &right) != 0)
        return;

    SDL_Rect place = fit_in(
        (SDL_Rect){room.x + left, room.y + top, room.w - left - right, room.h - top - bottom},
        size);

    if (place.w == size.x && place.h == size.y)
        return;
    SDL_SetWindowSize(window, place.w, place.h);
    SDL_SetWindowPosition(window, place.x, place.y);
}

static bool covers_display(SDL_Window *window)
{
    SDL_Point size = size_of(window);
    SDL_Rect display;

    return SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window), &display) == 0 &&
           size.x == display.w && size.y == display.h;
}

Placement placement_begin(SDL_Window *window, bool full_screen)
{
    return (Placement){full_screen, covers_display(window), .ordinary_size = size_of(window)};
}

void placement_set_full_screen(Placement *placement, SDL_Window *window, bool full_screen)
{
    if (full_screen == placement->full_screen)
        return;
    placement->full_screen = full_screen;
    /* SDL leaves only a full screen that it has entered itself. */
    SDL_SetWindowFullscreen(window, SDL_WINDOW_FULLSCREEN_DESKTOP);
    if (!full_screen)
        SDL_SetWindowFullscreen(window, 0);
}

static bool follow_full_screen(Placement *placement, SDL_Window *window, Settings *settings)
{
    bool covers = covers_display(window);
    bool maximised = SDL_GetWindowFlags(window) & SDL_WINDOW_MAXIMIZED;
    /* With no frame and no panel, a window covers the display by being maximised. */
    bool by_maximising = covers && maximised && !placement->maximised;
    bool switched =
        covers != placement->covers_display && covers != placement->full_screen && !by_maximising;

    placement->covers_display = covers;
    placement->maximised = maximised;
    if (!switched)
        return false;
    settings->full_screen = placement->full_screen = covers;
    if (!covers)
        SDL_SetWindowFullscreen(window, 0); /* so that SDL knows too */
    return true;
}

static bool follow_size(Placement *placement, SDL_Point size, Settings *settings)
{
    if (placement->full_screen || placement->covers_display || placement->maximised ||
        (size.x == placement->ordinary_size.x && size.y == placement->ordinary_size.y))
        return false;
    placement->ordinary_size = size;
    settings->window_width = int_clamp(size.x, LEAST_WINDOW_SIDE, MOST_WINDOW_SIDE);
    settings->window_height = int_clamp(size.y, LEAST_WINDOW_SIDE, MOST_WINDOW_SIDE);
    return true;
}

bool placement_follow(Placement *placement, SDL_Window *window, Settings *settings)
{
    if (SDL_GetWindowFlags(window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN))
        return false;

    bool switched = follow_full_screen(placement, window, settings);

    return follow_size(placement, size_of(window), settings) || switched;
}
