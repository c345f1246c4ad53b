#include "ui/flight/sky.h"

#include <math.h>

#include "base/number.h"
#include "ui/gfx/shapes.h"

Sky sky_fit(SDL_Rect within)
{
    enum { WIDEST = SKY_WIDTH * 27 / 20 };
    float scale = FIXED_ONE * fminf((float)within.w / SKY_WIDTH, (float)within.h / SKY_HEIGHT);
    Sky sky = {.scale = scale};

    sky.box = rect_centred(within, int_min(within.w, sky_length(&sky, WIDEST)),
                           sky_length(&sky, SKY_HEIGHT));
    sky.origin = (SDL_FPoint){(float)sky.box.x, (float)sky.box.y};
    return sky;
}

SDL_Point sky_point(const Sky *sky, Vector point)
{
    return (SDL_Point){(int)lroundf(sky->origin.x + (float)point.x * sky->scale / FIXED_ONE),
                       (int)lroundf(sky->origin.y + (float)point.y * sky->scale / FIXED_ONE)};
}

int sky_length(const Sky *sky, Fixed length)
{
    return (int)lroundf((float)length * sky->scale / FIXED_ONE);
}

SDL_Rect sky_bounds(const Sky *sky, Bounds bounds)
{
    SDL_Point corner = sky_point(sky, (Vector){bounds.left, bounds.top});

    return (SDL_Rect){corner.x, corner.y, sky_length(sky, bounds.right - bounds.left),
                      sky_length(sky, bounds.bottom - bounds.top)};
}

bool sky_shows(const Sky *sky, const Shape *shape)
{
    SDL_Rect box = sky_bounds(sky, shape_bounds(shape));

    return SDL_HasIntersection(&box, &sky->box);
}

int sky_grain(const Sky *sky)
{
    enum { USUAL_ART_HEIGHT = 240 };
    int height = sky_length(sky, SKY_HEIGHT);

    return int_max(height / USUAL_ART_HEIGHT, height > SKY_MOST_ART_HEIGHT ? 2 : 1);
}

static void place_corners(const Sky *sky, const Shape *shape, SDL_Point points[SHAPE_CORNERS])
{
    Vector corners[SHAPE_CORNERS];

    shape_corners(shape, corners);
    for (int i = 0; i < SHAPE_CORNERS; i++)
        points[i] = sky_point(sky, corners[i]);
}

void sky_fill(const Canvas *canvas, const Sky *sky, const Shape *shape, SDL_Color colour)
{
    SDL_Point points[SHAPE_CORNERS];

    if (shape_is_circle(shape)) {
        shape_disc(canvas, sky_point(sky, shape->centre), sky_length(sky, shape->radius), colour);
        return;
    }
    place_corners(sky, shape, points);
    shape_polygon(canvas, points, SHAPE_CORNERS, colour);
}

void sky_outline(const Canvas *canvas, const Sky *sky, const Shape *shape, int thickness,
                 SDL_Color colour)
{
    SDL_Point points[SHAPE_CORNERS];

    if (shape_is_circle(shape)) {
        shape_ring(canvas, sky_point(sky, shape->centre), sky_length(sky, shape->radius), thickness,
                   colour);
        return;
    }
    place_corners(sky, shape, points);
    shape_polygon_outline(canvas, points, SHAPE_CORNERS, thickness, colour);
}

void sky_sprite(const Canvas *canvas, const Sky *sky, Sprite sprite, Vector centre)
{
    SDL_Point at = sky_point(sky, centre);
    int grain = sky_grain(sky);

    sprites_draw(canvas->sprites, sprite, at.x - sprite.source.w * grain / 2,
                 at.y - sprite.source.h * grain / 2, grain);
}
