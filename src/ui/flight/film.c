#include "ui/flight/film.h"

void film_free(Film *film)
{
    if (film->picture)
        SDL_DestroyTexture(film->picture);
    if (film->cel)
        SDL_DestroyTexture(film->cel);
    *film = (Film){0};
}

bool film_begin(Film *film, const Canvas *canvas, const Sky *screen)
{
    int grain = sky_grain(screen);
    SDL_Rect box = {0, 0, (screen->box.w + grain - 1) / grain, (screen->box.h + grain - 1) / grain};

    if (film->generation != canvas->generation || !SDL_RectEquals(&box, &film->sky.box)) {
        film_free(film);
        film->generation = canvas->generation;
        film->picture = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGB888,
                                          SDL_TEXTUREACCESS_TARGET, box.w, box.h);
        film->cel = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_ARGB8888,
                                      SDL_TEXTUREACCESS_STREAMING, box.w, box.h);
        SDL_SetTextureBlendMode(film->cel, SDL_BLENDMODE_BLEND);
    }
    film->sky = (Sky){box, {0, 0}, screen->scale / (float)grain};
    film->screen = SDL_GetRenderTarget(canvas->renderer);
    return film->picture && film->cel && SDL_SetRenderTarget(canvas->renderer, film->picture) == 0;
}

/* The last row and column may be cut short. They are copied apart, since the software renderer
 * rounds a copy that it has to clip. */
void film_show(const Film *film, const Canvas *canvas, const Sky *screen)
{
    int grain = sky_grain(screen);
    SDL_Rect box = screen->box;
    SDL_Point whole = {box.w / grain, box.h / grain};

    SDL_SetRenderTarget(canvas->renderer, film->screen);
    for (int part = 0; part < 4; part++) {
        bool right = part % 2;
        bool bottom = part / 2;
        SDL_Rect source = {right * whole.x, bottom * whole.y, right ? 1 : whole.x,
                           bottom ? 1 : whole.y};
        SDL_Rect place = {box.x + source.x * grain, box.y + source.y * grain,
                          right ? box.w % grain : whole.x * grain,
                          bottom ? box.h % grain : whole.y * grain};

        if (!SDL_RectEmpty(&place))
            SDL_RenderCopy(canvas->renderer, film->picture, &source, &place);
    }
}
