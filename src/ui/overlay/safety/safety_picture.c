#include "ui/overlay/safety/safety_picture.h"

#include <limits.h>

#include "base/number.h"
#include "ui/flight/pickup_art.h"
#include "ui/gfx/shapes.h"
#include "ui/overlay/safety/trial_art.h"

const Legend SAFETY_LEGEND[] = {
    {"path", SWATCH_DOT, COLOUR_PATH, NULL},
    {"rocket", SWATCH_DOT, COLOUR_ROCKET, NULL},
    {"safety area", SWATCH_OUTLINE, COLOUR_SAFETY_AREA, NULL},
    {"area at check", SWATCH_OUTLINE, COLOUR_SAFETY_AREA_LATER, NULL},
    {"obstacle", SWATCH_RING, COLOUR_WHITE, NULL},
    {"shape at check", SWATCH_RING, COLOUR_CHECKED_SHAPE, NULL},
    {"candidate", SWATCH_BOX, COLOUR_BORDER, "?"},
    {"rejected", SWATCH_BOX, COLOUR_DANGER, "×"},
    {"within reach", SWATCH_BOX, COLOUR_GOOD, NULL},
    {"dead end", SWATCH_LINE, COLOUR_DANGER, NULL},
    {0},
};

/* The sky's own colour, so far of the way to another. Mixing is cheaper than blending. */
static SDL_Color night(const Painter *painter, Colour towards, float amount)
{
    SDL_Color own = colour_mixed(painter_ink(painter, COLOUR_PANEL, 1),
                                 painter_ink(painter, COLOUR_SAFETY_AREA, 1), 0.12F);

    return colour_mixed(own, painter_ink(painter, towards, 1), amount);
}

static void draw_obstacle(const Painter *painter, const Shape *pose)
{
    enum { GLOW = 3 * FIXED_ONE };
    Shape glow = *pose;

    if (shape_is_circle(pose)) {
        glow.radius += GLOW;
    } else {
        glow.half_length += GLOW;
        glow.half_width += GLOW;
    }
    sky_fill(painter->canvas, &painter->sky, &glow, night(painter, COLOUR_WHITE, 0.25F));
    sky_fill(painter->canvas, &painter->sky, pose, painter_ink(painter, COLOUR_BLACK, 1));
    painter_outline(painter, pose, 1, painter_ink(painter, COLOUR_WHITE, 1));
}

/* Those that have been kept by now. A course that nobody heard laid has them all. */
static void draw_obstacles(const Painter *painter)
{
    const SafetyScene *scene = painter->scene;
    int first_unjudged = INT_MAX;

    for (int i = scene->trials.count - 1; i >= 0; i--) {
        const Trial *trial = &scene->trials.all[i];

        if (trial->check_count > 0 && trial_is_kept(trial) &&
            trial_stage(trial, scene->tick) != TRIAL_JUDGED)
            first_unjudged = trial->verdict.obstacle.id;
    }
    for (int i = 0; i < painter->course->obstacle_count; i++) {
        Shape pose = painter_pose(painter, &painter->course->obstacles[i]);

        if (painter->course->obstacles[i].id < first_unjudged && painter_shows(painter, &pose))
            draw_obstacle(painter, &pose);
    }
}

static void draw_path(const Painter *painter)
{
    enum { DOT_TICKS = 3, SPAN = 2 * COURSE_VIEW_TICKS };
    const Course *course = painter->course;
    int now = painter->scene->tick;
    int first = int_max(now - COURSE_VIEW_TICKS, course->route.start_tick);
    Fixed heights[SPAN];

    route_heights(&course->route, first, SPAN, heights);
    for (int tick = first; tick < first + SPAN && tick <= course->ticks; tick++) {
        Vector at = {scroll_x(&course->scroll, tick, now), heights[tick - first]};
        Shape dot = shape_circle(at, FIXED_ONE * 3 / 2);

        if (tick % DOT_TICKS == 0 && painter_shows(painter, &dot))
            sky_fill(painter->canvas, &painter->sky, &dot, painter_ink(painter, COLOUR_PATH, 1));
    }
}

static void draw_rocket(const Painter *painter)
{
    const Flight *flown = painter->scene->flown;
    Fixed path_y = route_rocket(&painter->course->route, painter->scene->tick).y;
    Shape rocket =
        shape_circle((Vector){ROCKET_X, flown ? flown->rocket.y : path_y}, ROCKET_RADIUS);
    SDL_Rect area = sky_bounds(&painter->sky, course_safety_area(painter->course, path_y));

    if (painter->course->mode == COURSE_PATH) {
        shape_box(painter->canvas, area, painter_ink(painter, COLOUR_SAFETY_AREA, 0.25F));
        shape_outline(painter->canvas, area, 2 * painter->line,
                      painter_ink(painter, COLOUR_SAFETY_AREA, 1));
    }
    sky_fill(painter->canvas, &painter->sky, &rocket, painter_ink(painter, COLOUR_ROCKET, 1));
    if (flown && flown->status == FLIGHT_CRASHED) {
        rocket.radius *= 2;
        painter_outline(painter, &rocket, 2, painter_ink(painter, COLOUR_DANGER, 1));
    }
}

static void draw_reach(const Painter *painter)
{
    const SafetyScene *scene = painter->scene;
    Fixed x = scroll_x(&painter->course->scroll, scene->reach.dead_end, scene->tick);

    reach_shade_draw(&scene->reach, painter->canvas, &painter->sky, painter->course, scene->tick,
                     night(painter, COLOUR_GOOD, 0.4F));
    if (scene->reach.dead_end)
        shape_line(painter->canvas, sky_point(&painter->sky, (Vector){x, 0}),
                   sky_point(&painter->sky, (Vector){x, SKY_HEIGHT}), 2 * painter->line,
                   painter_ink(painter, COLOUR_DANGER, 1));
}

void safety_picture_draw(Exhibit *exhibit, const Canvas *canvas)
{
    const SafetyScene *scene = (const SafetyScene *)exhibit;
    Painter painter = painter_of(scene, canvas);

    if (SDL_RectEmpty(&painter.sky.box))
        return;
    SDL_RenderSetClipRect(canvas->renderer, &painter.sky.box);
    shape_box(canvas, painter.sky.box, night(&painter, COLOUR_BLACK, 0));
    if (scene->shaded)
        draw_reach(&painter);
    if (scene->flown)
        pickup_art_draw(canvas, &painter.sky, scene->flown, scene->tick, 0);
    draw_obstacles(&painter);
    draw_path(&painter);
    trial_art_draw(&painter);
    draw_rocket(&painter);
}
