#include "ui/app/picture.h"

#include "base/number.h"
#include "ui/gfx/shapes.h"

/* The middle of a picture, which is never cropped. */
enum { HEART_WIDTH = 320, HEART_HEIGHT = 180 };

void picture_free(Picture *picture)
{
    if (picture->texture)
        SDL_DestroyTexture(picture->texture);
    *picture = (Picture){0};
}

static void load(Picture *picture, const Canvas *canvas, const char *name, Notice *notice)
{
    Error error;

    picture_free(picture);
    *picture = (Picture){name, canvas->generation,
                         sprites_load_picture(canvas->renderer, canvas->assets, name, &error)};
    if (picture->texture)
        SDL_SetTextureBlendMode(picture->texture, SDL_BLENDMODE_NONE);
    else
        notice_post(notice, "", error.message);
}

/* A few pixels left bare at the edges are better than a picture a whole step too large. */
static int scale_to_cover(int window_side, int picture_side)
{
    return (window_side * 99 / 100 + picture_side - 1) / picture_side;
}

void picture_draw(Picture *picture, const Canvas *canvas, const char *name, Notice *notice)
{
    SDL_Rect place;
    int scale;

    if (picture->name != name || picture->generation != canvas->generation)
        load(picture, canvas, name, notice);
    shape_box(canvas, canvas_box(canvas), canvas_colour(canvas, COLOUR_BACKGROUND));
    if (!picture->texture)
        return;
    SDL_QueryTexture(picture->texture, NULL, NULL, &place.w, &place.h);
    scale =
        int_max(scale_to_cover(canvas->width, place.w), scale_to_cover(canvas->height, place.h));
    scale =
        int_clamp(scale, 1, int_min(canvas->width / HEART_WIDTH, canvas->height / HEART_HEIGHT));
    place = rect_centred(canvas_box(canvas), place.w * scale, place.h * scale);
    SDL_RenderCopy(canvas->renderer, picture->texture, NULL, &place);
}
