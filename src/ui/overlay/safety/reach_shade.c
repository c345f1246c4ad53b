#include "ui/overlay/safety/reach_shade.h"

#include "base/memory.h"
#include "base/number.h"
#include "ui/gfx/shapes.h"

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

static bool reaches(const ReachShade *shade, const Course *course, int tick, Fixed y)
{
    return height_set_holds(&shade->heights[tick - course->route.start_tick - 1], y);
}

/* A pixel of height at a time, with a box for each run of ticks at which it can be reached. */
void reach_shade_draw(const ReachShade *shade, const Canvas *canvas, const Sky *sky,
                      const Course *course, int tick, SDL_Color colour)
{
    int around = (SKY_WIDTH + SKY_WIDTH / 2) / course->scroll.first;
    int first = int_max(tick - around, course->route.start_tick + 1);
    int last = int_min(tick + around, shade->search.tick);

    for (Fixed y = ROCKET_HIGHEST; y <= ROCKET_LOWEST; y += FIXED_ONE) {
        for (int at = first; at <= last; at++) {
            int from = at;

            while (at <= last && reaches(shade, course, at, y))
                at++;
            if (at == from)
                continue;

            SDL_Point left = sky_point(sky, (Vector){scroll_x(&course->scroll, from - 1, tick), y});
            SDL_Point right =
                sky_point(sky, (Vector){scroll_x(&course->scroll, at - 1, tick), y + FIXED_ONE});

            shape_box(canvas, (SDL_Rect){left.x, left.y, right.x - left.x, right.y - left.y},
                      colour);
        }
    }
}

void reach_shade_free(ReachShade *shade)
{
    free(shade->heights);
    memset(shade, 0, sizeof *shade);
}
