/* The part of host.h that needs C. The rest is in host.js, which calls the page in ports/web/. */
#include "platform/host.h"

#include <SDL.h>
#include <emscripten.h>
#include <stdlib.h>

/* Each of the first three gives a text to free(), or NULL if none is waiting. */
char *page_take_news(void);
char *page_take_opened_file(void);
char *page_take_pasted_text(void);
void page_frame_shown(void);
void page_game_ended(void);

/* Sound is mixed between frames, on the page's one thread, so it needs more in hand. */
const Host HOST = {.places_window = true, .paces_frames = true, .audio_buffer_frames = 1024};

typedef struct {
    int (*step)(void *context);
    void *context;
} Loop;

/* SDL has neither dropped files nor a clipboard in a browser. */
static void pass_on_events(void)
{
    char *path = page_take_opened_file();
    char *pasted = page_take_pasted_text();

    if (path) {
        SDL_Event drop = {.type = SDL_DROPFILE};

        drop.drop.file = SDL_strdup(path);
        SDL_PushEvent(&drop);
    }
    if (pasted && SDL_SetClipboardText(pasted) == 0)
        SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.sym = 'v', .mod = KMOD_CTRL}}});
    free(path);
    free(pasted);
}

static void take_step(void *running)
{
    const Loop *loop = running;

    pass_on_events();

    int nap = loop->step(loop->context);

    if (nap == 0)
        page_frame_shown();
    if (nap < 0) {
        emscripten_cancel_main_loop();
        page_game_ended();
    }
}

/* Emscripten leaves by an exception, and keeps the callers' stack as it is. */
int host_run(int (*step)(void *context), void *context)
{
    Loop loop = {step, context};

    emscripten_set_main_loop_arg(take_step, &loop, 0, true);
    abort();
}

bool host_take_news(Error *news)
{
    char *text = page_take_news();

    if (!text)
        return false;
    error_set(news, "%s", text);
    free(text);
    return true;
}
