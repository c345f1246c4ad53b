#include "ui/gfx/window.h"

#include <string.h>

#include "base/number.h"

/* The least of the world that a window shows, in pixels of art. */
enum { WORLD_WIDTH = 272, WORLD_HEIGHT = 240 };

static bool start_video(bool unseen, Error *error)
{
    const char *chosen = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    bool was_chosen = unseen || (chosen && *chosen);
    bool started;

    if (unseen) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
        SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
    }
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    started = SDL_Init(SDL_INIT_VIDEO) == 0;
    /* Left to itself, SDL falls back on its offscreen driver, and the game would run unseen. */
    if (started && (was_chosen || strcmp(SDL_GetCurrentVideoDriver(), "offscreen") != 0))
        return true;
    return error_set(error,
                     "there is no display to open a window on (%s).\nThese need none: check, map, "
                     "rocket, sim, show, verify and --screenshot.",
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
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                   (settings->full_screen && !unseen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    Canvas *canvas = &window->canvas;

    *window = (Window){.canvas = {.assets = assets, .settings = settings}};
    if (!start_video(unseen, error))
        return false;
    window->handle = SDL_CreateWindow("Fairhaunt", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      size.x, size.y, flags);
    if (window->handle)
        canvas->renderer =
            SDL_CreateRenderer(window->handle, -1, unseen ? 0 : SDL_RENDERER_PRESENTVSYNC);
    if (!canvas->renderer)
        return error_set(error, "cannot open a window: %s", SDL_GetError());
    SDL_SetWindowMinimumSize(window->handle, int_min(size.x, THEME_LEAST_WIDTH),
                             int_min(size.y, THEME_LEAST_HEIGHT));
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
    window->canvas.sound = sound_open(window->canvas.assets);
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* if it fails, keys and the mouse still play */
    window_apply_settings(window);
}

bool window_reload(Window *window, Error *error)
{
    sprites_free(window->canvas.sprites);
    window->canvas.generation++;
    return load_sprites(&window->canvas, error);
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
    SDL_SetWindowFullscreen(window->handle,
                            settings->full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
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
