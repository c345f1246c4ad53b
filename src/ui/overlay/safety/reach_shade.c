#include "ui/overlay/safety/reach_shade.h"

#include "base/memory.h"
#include "base/number.h"
#include "ui/shapes.h"

void reach_shade_search(ReachShade *shade, const Course *course, int last_tick)
{
    int start = course->route.start_tick;

    if (!shade->heights) {
        shade->heights = memory_new((size_t)(course->ticks - start), sizeof(HeightSet));
        flight_reach_begin(&shade->search, course->route.start, start);
    }
    while (!shade->dead_end && shade->search.tick < int_min(last_tick, course->ticks)) {
        HeightSet *heights = &shade->heights[shade->search.tick - start];

        *heights = flight_reach_step(&shade->search, course);
        if (height_set_is_empty(heights))
            shade->dead_end = shade->search.tick;
    }
}

/* A box for each run of heights, taken a pixel at a time. */
static void draw_column(const Canvas *canvas, const Sky *sky, const HeightSet *heights, Fixed left,
                        Fixed right, SDL_Color colour)
{
    for (Fixed top = ROCKET_HIGHEST; top <= ROCKET_LOWEST; top += FIXED_ONE) {
        Fixed end = top;

        while (end <= ROCKET_LOWEST && height_set_holds(heights, end))
            end += FIXED_ONE;
        if (end == top)
            continue;

        SDL_Point from = sky_point(sky, (Vector){left, top});
        SDL_Point to = sky_point(sky, (Vector){right, end});

        shape_box(canvas, (SDL_Rect){from.x, from.y, to.x - from.x, to.y - from.y}, colour);
        top = end;
    }
}

void reach_shade_draw(const ReachShade *shade, const Canvas *canvas, const Sky *sky,
                      const Course *course, int tick, SDL_Color colour)
{
    int start = course->route.start_tick;

    for (int at = start + 1; shade->heights && at <= shade->search.tick; at++) {
        Fixed left = scroll_x(&course->scroll, at - 1, tick);
        Fixed right = scroll_x(&course->scroll, at, tick);
        SDL_Rect column = sky_bounds(sky, (Bounds){left, 0, right + FIXED_ONE, SKY_HEIGHT});

        if (left < right && SDL_HasIntersection(&column, &sky->box))
            draw_column(canvas, sky, &shade->heights[at - start - 1], left, right, colour);
    }
}

void reach_shade_free(ReachShade *shade)
{
    free(shade->heights);
    memset(shade, 0, sizeof *shade);
}
