#include "ui/gfx/screenshot.h"

#include <SDL_image.h>

#include "base/memory.h"
#include "platform/file.h"

/* IMG_SavePNG() takes no notice of a failed write, so the PNG is made in memory. */
static bool save_png(SDL_Surface *picture, const char *path, Error *error)
{
    enum { HEADER_ROOM = 1 << 16 };
    int pixel_bytes = picture->pitch * picture->h;
    int room = pixel_bytes + pixel_bytes / 4 + HEADER_ROOM; /* more than even noise would need */
    char *png = memory_new((size_t)room, 1);
    SDL_RWops *stream = SDL_RWFromMem(png, room);
    bool saved = stream && IMG_SavePNG_RW(picture, stream, false) == 0
                     ? file_deliver(path, png, (size_t)SDL_RWtell(stream), error)
                     : error_set(error, "%s: %s", path, SDL_GetError());

    if (stream)
        SDL_RWclose(stream);
    free(png);
    return saved;
}

bool screenshot_save(const Canvas *canvas, const char *path, Error *error)
{
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, canvas->width, canvas->height, 0, SDL_PIXELFORMAT_RGB24);
    bool saved = picture && SDL_RenderReadPixels(canvas->renderer, NULL, SDL_PIXELFORMAT_RGB24,
                                                 picture->pixels, picture->pitch) == 0
                     ? save_png(picture, path, error)
                     : error_set(error, "%s: %s", path, SDL_GetError());

    SDL_FreeSurface(picture);
    return saved || error_prefix(error, "cannot write ");
}
