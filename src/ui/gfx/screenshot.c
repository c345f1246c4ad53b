#include "ui/gfx/screenshot.h"

#include <SDL_image.h>

bool screenshot_save(const Canvas *canvas, const char *path, Error *error)
{
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, canvas->width, canvas->height, 0, SDL_PIXELFORMAT_RGB24);
    bool saved = picture &&
                 SDL_RenderReadPixels(canvas->renderer, NULL, SDL_PIXELFORMAT_RGB24,
                                      picture->pixels, picture->pitch) == 0 &&
                 IMG_SavePNG(picture, path) == 0;

    SDL_FreeSurface(picture);
    return saved || error_set(error, "cannot write %s: %s", path, SDL_GetError());
}
