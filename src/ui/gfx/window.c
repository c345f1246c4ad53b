#include "ui/gfx/window.h"

#include <string.h>

#include "base/number.h"
#include "platform/host.h"

/* The least of the world that a window shows, in pixels of art. */
enum { WORLD_WIDTH = 272, WORLD_HEIGHT = 240 };

#define SCALE_TO_DISPLAY "SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY" /* a hint of SDL 3 */

static bool start_video(bool unseen, Error *error)
{
    const char *chosen = SDL_getenv("SDL_VIDEODRIVER"); /* it is no hint until SDL 2.0.22 */
    bool was_chosen = unseen || (chosen && *chosen);
    bool started;

    if (unseen) {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
        SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
    }
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    /* sdl2-compat turns this on, over any ordinary hint, and so halves a HiDPI window. */
    if (!SDL_getenv(SCALE_TO_DISPLAY))
        SDL_SetHintWithPriority(SCALE_TO_DISPLAY, "0", SDL_HINT_OVERRIDE);
    started = SDL_Init(SDL_INIT_VIDEO) == 0;
    /* Left to itself, SDL falls back on its offscreen driver, and the game would run unseen. */
    if (started && (was_chosen || strcmp(SDL_GetCurrentVideoDriver(), "offscreen") != 0))
        return true;
    return error_set(error,
                     "there is no display to open a window on (%s).\nThese need none: check, map, "
                     "rocket, sim, show, solve, verify and --screenshot.",
                     started ? "none was found" : SDL_GetError());
}

static bool load_sprites(Canvas *canvas, Error *error)
{
    canvas->sprites = sprites_load(canvas->renderer, canvas->assets, error);
    return canvas->sprites != NULL;
}

bool window_open(Window *window, const char *assets, const Settings *settings, SDL_Point size,
                 bool unseen, Error *error)
{
    bool placed = !unseen && !HOST.places_window;
    bool full_screen = settings->full_screen && placed;
    bool waits = !unseen && !HOST.paces_frames;
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                   (full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    Canvas *canvas = &window->canvas;

    *window = (Window){.canvas = {.assets = assets, .settings = settings}};
    if (!start_video(unseen, error))
        return false;

    SDL_Rect place = placed ? placement_fit(size) : (SDL_Rect){0, 0, size.x, size.y};

    window->handle = SDL_CreateWindow("Fairhaunt", place.x, place.y, place.w, place.h, flags);
    if (window->handle)
        canvas->renderer =
            SDL_CreateRenderer(window->handle, -1, waits ? SDL_RENDERER_PRESENTVSYNC : 0);
    if (!canvas->renderer)
        return error_set(error, "cannot open a window: %s", SDL_GetError());
    if (placed)
        SDL_SetWindowMinimumSize(window->handle, int_min(place.w, THEME_LEAST_WIDTH),
                                 int_min(place.h, THEME_LEAST_HEIGHT));
    if (placed && !full_screen)
        placement_fit_frame(window->handle);
    window->placement = placement_begin(window->handle, full_screen);
    SDL_StopTextInput();
    window_measure(window);
    canvas->font = text_load(canvas->renderer, assets, error);
    return canvas->font && load_sprites(canvas, error) &&
           sprites_set_icon(window->handle, assets, error);
}

void window_close(Window *window)
{
    sound_close(window->canvas.sound);
    text_free(window->canvas.font);
    sprites_free(window->canvas.sprites);
    if (window->canvas.renderer)
        SDL_DestroyRenderer(window->canvas.renderer);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    SDL_Quit();
}

void window_start_devices(Window *window)
{
    if (host_sound_is_ready())
        window->canvas.sound = sound_open(window->canvas.assets);
    else
        window->sound_retry_at = window->canvas.now + 1;
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* if it fails, keys and the mouse still play */
    window_apply_settings(window);
}

static bool reload_textures(Canvas *canvas, Error *error)
{
    sprites_free(canvas->sprites);
    canvas->generation++;
    return load_sprites(canvas, error);
}

bool window_event(Window *window, const SDL_Event *event, Error *error)
{
    switch (event->type) {
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        return reload_textures(&window->canvas, error);
    case SDL_WINDOWEVENT:
        window->rests_at = window->canvas.now + WINDOW_SETTLES_MS;
        window_measure(window);
        break;
    case SDL_AUDIODEVICEREMOVED:
        /* A device that was not open is reported as 0. */
        if (event->adevice.which && !event->adevice.iscapture)
            window->sound_retry_at = window->canvas.now + SOUND_RETRY_MS;
        break;
    default:
        break;
    }
    return true;
}

/* The host may refuse full screen, or leave it by itself. */
static bool follow_host(Placement *placement, Settings *settings)
{
    if (settings->full_screen == host_is_full_screen())
        return false;
    settings->full_screen = placement->full_screen = !settings->full_screen;
    return true;
}

bool window_note_placement(Window *window, Settings *settings, bool closing)
{
    if (HOST.places_window)
        return window->canvas.now >= window->rests_at && follow_host(&window->placement, settings);
    if (!window->rests_at || (window->canvas.now < window->rests_at && !closing))
        return false;
    window->rests_at = 0;
    return placement_follow(&window->placement, window->handle, settings);
}

bool window_recover_sound(Window *window)
{
    Canvas *canvas = &window->canvas;

    if (!window->sound_retry_at || canvas->now < window->sound_retry_at || !host_sound_is_ready())
        return false;
    sound_close(canvas->sound);
    canvas->sound = sound_open(canvas->assets);
    window->sound_retry_at = canvas->sound ? 0 : canvas->now + SOUND_RETRY_MS;
    window_apply_settings(window);
    return canvas->sound != NULL;
}

void window_measure(Window *window)
{
    Canvas *canvas = &window->canvas;
    int points_across;

    SDL_GetWindowSize(window->handle, &points_across, NULL);
    SDL_GetRendererOutputSize(canvas->renderer, &canvas->width, &canvas->height);
    window->pixels_per_point = (float)canvas->width / (float)int_max(points_across, 1);
    canvas->unit = theme_unit(canvas->width, canvas->height, (TextSize)canvas->settings->text_size);
    canvas->world_scale =
        int_max(1, int_min(canvas->width / WORLD_WIDTH, canvas->height / WORLD_HEIGHT));
}

void window_apply_settings(Window *window)
{
    const Settings *settings = window->canvas.settings;

    sound_set_volumes(window->canvas.sound, settings->effects_volume, settings->music_volume,
                      settings->mute);
    if (!HOST.places_window) {
        placement_set_full_screen(&window->placement, window->handle, settings->full_screen);
    } else if (window->placement.full_screen != settings->full_screen) {
        window->placement.full_screen = settings->full_screen;
        host_set_full_screen(settings->full_screen);
        window->rests_at = window->canvas.now + WINDOW_SETTLES_MS; /* to see whether it agreed */
    }
}

int window_frame_ms(const Window *window)
{
    enum { USUAL_RATE = 60 };
    SDL_DisplayMode mode = {0};

    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    return 1000 / int_max(mode.refresh_rate, USUAL_RATE);
}

bool window_is_minimised(const Window *window)
{
    return SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}
