#include "ui/menu/portrait.h"

#include "base/number.h"
#include "ui/gfx/shapes.h"

static void draw_tinted(const Canvas *canvas, Sprite sprite, SDL_Rect box, SDL_Color tint)
{
    int fits = int_min(box.w / int_max(1, sprite.source.w), box.h / int_max(1, sprite.source.h));
    int scale = canvas->unit * int_max(1, fits / canvas->unit);
    SDL_Rect place = rect_centred(box, sprite.source.w * scale, sprite.source.h * scale);

    sprites_draw_tinted(canvas->sprites, sprite, place.x, place.y, scale, tint);
}

static SDL_Rect draw_frame(const Canvas *canvas, SDL_Rect box, Colour frame)
{
    shape_box(canvas, box, canvas_colour(canvas, COLOUR_SELECTION));
    shape_outline(canvas, box, canvas->unit, canvas_colour(canvas, frame));
    return rect_inset(box, 2 * canvas->unit);
}

void portrait_draw_bare(const Canvas *canvas, Sprite sprite, SDL_Rect box)
{
    draw_tinted(canvas, sprite, box, (SDL_Color){255, 255, 255, SDL_ALPHA_OPAQUE});
}

void portrait_draw(const Canvas *canvas, Sprite sprite, SDL_Rect box, Colour frame)
{
    portrait_draw_bare(canvas, sprite, draw_frame(canvas, box, frame));
}

void portrait_draw_shut(const Canvas *canvas, Sprite sprite, SDL_Rect box, Colour frame)
{
    Sprite lock = sprites_find(canvas->sprites, "icon.lock");

    box = draw_frame(canvas, box, frame);
    draw_tinted(canvas, sprite, box, canvas_colour(canvas, COLOUR_BLACK));
    sprites_draw(canvas->sprites, lock, box.x + box.w - lock.source.w * canvas->unit,
                 box.y + box.h - lock.source.h * canvas->unit, canvas->unit);
}
