#include "techniques/course.h"

#include <string.h>

const char *const COURSE_MODE_NAMES[] = {"path", "steady", NULL};

/* The first obstacle whose T is this tick or later, by bisection. */
static const Obstacle *first_from(const Course *course, int tick)
{
    int low = 0;
    int high = course->obstacle_count;

    while (low < high) {
        int middle = (low + high) / 2;

        if (course->obstacles[middle].level_tick < tick)
            low = middle + 1;
        else
            high = middle;
    }
    return course->obstacles + low;
}

ObstacleRange course_near(const Course *course, int tick, int within)
{
    return (ObstacleRange){first_from(course, tick - within),
                           first_from(course, tick + within + 1)};
}

Bounds course_safety_area(const Course *course, Fixed y)
{
    Fixed half = ROCKET_RADIUS + course->margin;

    return (Bounds){ROCKET_X - half, y - half, ROCKET_X + half, y + half};
}

void course_drop_before(Course *course, int tick)
{
    enum { LEAVING_TICKS = (ROCKET_X + OBSTACLE_MOST_REACH) / SCROLL_SLOWEST + 1 };
    const Obstacle *kept = first_from(course, tick - LEAVING_TICKS);

    course->obstacle_count -= (int)(kept - course->obstacles);
    memmove(course->obstacles, kept, (size_t)course->obstacle_count * sizeof *kept);
    route_drop_before(&course->route, tick);
}
