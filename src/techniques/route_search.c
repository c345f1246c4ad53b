#include "techniques/route_search.h"

#include <stdlib.h>

enum {
    /* Rockets count as alike within these. */
    HEIGHT_GRAIN = 6 * FIXED_ONE,
    SPEED_GRAIN = FIXED_ONE,
    SPEED_CLASSES = 2 * ROCKET_TOP_SPEED / SPEED_GRAIN + 1,
};

/* The start of one hold. */
typedef struct {
    Rocket rocket;
    int steers_tried;
    uint64_t seen[SPEED_CLASSES]; /* a bit for each class of height */
} Fork;

_Static_assert(ROCKET_LOWEST / HEIGHT_GRAIN < 64, "every class of height needs a bit");

static bool is_first_of_its_class(Fork *fork, Rocket rocket)
{
    uint64_t *heights = &fork->seen[(rocket.speed + ROCKET_TOP_SPEED) / SPEED_GRAIN];
    uint64_t height = UINT64_C(1) << (rocket.y / HEIGHT_GRAIN);
    bool first = !(*heights & height);

    *heights |= height;
    return first;
}

static bool area_is_clear(const Course *course, int tick, Fixed y)
{
    ObstacleRange near = course_near(course, tick, COURSE_PASSING_TICKS);

    for (const Obstacle *obstacle = near.first; obstacle < near.end; obstacle++) {
        Shape pose = obstacle_pose(obstacle, &course->scroll, tick);

        if (shape_touches_box(&pose, course_safety_area(course, y)))
            return false;
    }
    return true;
}

/* Flies a hold, and returns false if anything touches the safety area on the way. */
static bool fly_clear(const Course *course, Rocket *rocket, Steer steer, TickSpan span)
{
    for (int tick = span.first; tick <= span.last; tick++) {
        *rocket = rocket_step(*rocket, steer);
        if (!area_is_clear(course, tick, rocket->y))
            return false;
    }
    return true;
}

/* Coasting comes first, unless the rocket would linger by an edge; and then towards the middle of
 * the sky, where there is most room. */
static Steer steer_to_try(Rocket rocket, int attempt)
{
    Steer inward = rocket.y < SKY_HEIGHT / 2 ? STEER_DOWN : STEER_UP;
    Steer outward = inward == STEER_UP ? STEER_DOWN : STEER_UP;

    if (abs(rocket.y - SKY_HEIGHT / 2) > SKY_HEIGHT / 3)
        return (Steer[]){inward, STEER_COAST, outward}[attempt];
    return (Steer[]){STEER_COAST, inward, outward}[attempt];
}

/* The last hold takes the ticks that are left over. */
static TickSpan hold_span(const Course *course, int start_tick, int hold)
{
    int before = start_tick + hold * HOLD_LEAST_TICKS;
    bool is_last = course->ticks - before < 2 * HOLD_LEAST_TICKS;

    return (TickSpan){before + 1, is_last ? course->ticks : before + HOLD_LEAST_TICKS};
}

bool route_search(Course *course)
{
    int start_tick = route_end_tick(&course->route);
    int hold_count = (course->ticks - start_tick) / HOLD_LEAST_TICKS;
    Fork forks[ROUTE_MOST_HOLDS + 1] = {{.rocket = route_rocket(&course->route, start_tick)}};
    int depth = 0;

    while (depth >= 0 && depth < hold_count) {
        Fork *fork = &forks[depth];
        Rocket rocket = fork->rocket;

        if (fork->steers_tried == STEER_COUNT) {
            depth--;
        } else if (fly_clear(course, &rocket, steer_to_try(rocket, fork->steers_tried++),
                             hold_span(course, start_tick, depth)) &&
                   is_first_of_its_class(&forks[depth + 1], rocket)) {
            forks[++depth].rocket = rocket;
            forks[depth].steers_tried = 0;
        }
    }
    for (int hold = 0; hold < depth; hold++) {
        TickSpan span = hold_span(course, start_tick, hold);

        route_add(&course->route, steer_to_try(forks[hold].rocket, forks[hold].steers_tried - 1),
                  span.last - span.first + 1);
    }
    return depth >= 0;
}
