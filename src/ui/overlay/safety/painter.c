#include "ui/overlay/safety/painter.h"

Painter painter_of(const SafetyScene *scene, const Canvas *canvas)
{
    const Viewport *viewport = &scene->exhibit.viewport;
    Sky sky = {.origin = {(float)viewport->origin.x, (float)viewport->origin.y},
               .scale = viewport->scale};
    SDL_Rect band = {viewport->stage.x, viewport->origin.y, viewport->stage.w,
                     sky_length(&sky, SKY_HEIGHT)};

    SDL_IntersectRect(&band, &viewport->stage, &sky.box);
    return (Painter){scene, &scene->flight.course, canvas, sky, (canvas->unit + 1) / 2};
}

SDL_Color painter_ink(const Painter *painter, Colour colour, float opacity)
{
    return colour_faded(canvas_colour(painter->canvas, colour), opacity);
}

Shape painter_pose(const Painter *painter, const Obstacle *obstacle)
{
    return obstacle_pose(obstacle, &painter->course->scroll, painter->scene->tick);
}

/* All that is far off the screen is given the same x, so zooming out must not show it. */
bool painter_shows(const Painter *painter, const Shape *shape)
{
    return abs(shape->centre.x - SKY_WIDTH / 2) < SKY_WIDTH + OBSTACLE_MOST_REACH &&
           sky_shows(&painter->sky, shape);
}

/* One call to the renderer, where sky_outline() makes one or two for each row. */
static void hairline(const Painter *painter, const Shape *shape, SDL_Color colour)
{
    enum { CIRCLE_SIDES = 32 };
    int sides = shape_is_circle(shape) ? CIRCLE_SIDES : SHAPE_CORNERS;
    Vector corners[CIRCLE_SIDES];
    SDL_Point points[CIRCLE_SIDES + 1];

    shape_corners(shape, corners);
    for (int i = 0; shape_is_circle(shape) && i < sides; i++)
        corners[i] =
            vector_along(shape->centre, vector_at_angle(i * FULL_TURN / sides), shape->radius);
    for (int i = 0; i <= sides; i++)
        points[i] = sky_point(&painter->sky, corners[i % sides]);
    mark_hairlines(painter->canvas, points, sides + 1, colour);
}

void painter_outline(const Painter *painter, const Shape *shape, int weight, SDL_Color colour)
{
    if (weight * painter->line == 1)
        hairline(painter, shape, colour);
    else
        sky_outline(painter->canvas, &painter->sky, shape, weight * painter->line, colour);
}

void painter_label(const Painter *painter, Vector at, TextAlign align, const char *text,
                   SDL_Color colour)
{
    const Canvas *canvas = painter->canvas;
    TextStyle style = {theme_text_scale(canvas->unit, TEXT_BODY), colour, align, .shadow = true};
    SDL_Point point = sky_point(&painter->sky, at);

    text_draw(canvas->font, text, point.x, point.y - canvas_line_height(canvas, TEXT_BODY) / 2,
              style);
}
