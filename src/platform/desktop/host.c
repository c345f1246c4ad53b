#include "platform/host.h"

#include <SDL.h>

const Host HOST = {.can_quit = true, .has_folders = true, .audio_buffer_frames = 512};

int host_run(int (*step)(void *context), void *context)
{
    int nap;

    while ((nap = step(context)) >= 0)
        SDL_Delay((Uint32)nap);
    return nap;
}

bool host_take_news(Error *news)
{
    (void)news;
    return false;
}

bool host_sound_is_ready(void)
{
    return true;
}

void host_note_unsaved_edits(bool any)
{
    (void)any;
}

/* A desktop is not asked for the rest. */

void host_set_full_screen(bool full_screen)
{
    (void)full_screen;
}

bool host_is_full_screen(void)
{
    return false;
}

void host_download(const char *path)
{
    (void)path;
}

void host_choose_file(void)
{
}
