#include "ui/overlay/live/sky_art.h"

#include "base/number.h"
#include "ui/gfx/shapes.h"

enum { DOT_TICKS = 3, DOT_RADIUS = FIXED_ONE * 3 / 2 };

static Fixed between(Fixed now, Fixed before, float lag)
{
    return now - (Fixed)((float)(now - before) * lag);
}

static void draw_path(const Flight *flight, const Canvas *canvas, const Sky *sky, float lag)
{
    const Course *course = &flight->course;
    Fixed behind = between(0, scroll_speed(&course->scroll, flight->tick), lag);
    Fixed heights[COURSE_VIEW_TICKS];

    route_heights(&course->route, flight->tick, COURSE_VIEW_TICKS, heights);
    for (int ahead = DOT_TICKS - flight->tick % DOT_TICKS;
         ahead < int_min(COURSE_VIEW_TICKS, course->ticks - flight->tick); ahead += DOT_TICKS) {
        Fixed x = scroll_x(&course->scroll, flight->tick + ahead, flight->tick) + behind;
        Shape dot = shape_circle((Vector){x, heights[ahead]}, DOT_RADIUS);

        if (x < SKY_WIDTH + OBSTACLE_MOST_REACH && sky_shows(sky, &dot))
            sky_fill(canvas, sky, &dot, canvas_colour(canvas, COLOUR_PATH));
    }
}

void sky_art_draw(const Flight *flight, const Canvas *canvas, const Sky *sky, float lag)
{
    const Course *course = &flight->course;
    Fixed y = between(route_rocket(&course->route, flight->tick).y,
                      route_rocket(&course->route, int_max(0, flight->tick - 1)).y, lag);

    draw_path(flight, canvas, sky, lag);
    if (course->mode == COURSE_PATH)
        shape_outline(canvas, sky_bounds(sky, course_safety_area(course, y)), canvas->unit,
                      canvas_colour(canvas, COLOUR_SAFETY_AREA));
}

const Legend *sky_art_legend(const Flight *flight)
{
    static const Legend OF_PATH[] = {
        {"path", SWATCH_DOT, COLOUR_PATH, NULL},
        {"safety area", SWATCH_OUTLINE, COLOUR_SAFETY_AREA, NULL},
        {0},
    };
    static const Legend OF_STEADY[] = {
        {"a route; steady mode lays no path", SWATCH_DOT, COLOUR_PATH, NULL},
        {0},
    };

    return flight->course.mode == COURSE_PATH ? OF_PATH : OF_STEADY;
}
