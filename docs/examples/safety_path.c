/* Lays a course, and prints each obstacle (#) and the path (.) as they pass the rocket. Time runs
 * from left to right. */
#include <stdio.h>

#include "techniques/safety_path.h"

enum { ROWS = 18, COLUMNS = 80, FIRST_TICK = 800, TICKS_A_COLUMN = 3 };

static char glyph(const Course *course, int tick, int row)
{
    Vector point = {ROCKET_X, (2 * row + 1) * SKY_HEIGHT / (2 * ROWS)};
    ObstacleRange near = course_near(course, tick, COURSE_PASSING_TICKS);

    for (const Obstacle *obstacle = near.first; obstacle < near.end; obstacle++) {
        Shape pose = obstacle_pose(obstacle, &course->scroll, tick);

        if (shape_touches_disc(&pose, point, 0))
            return '#';
    }
    return route_rocket(&course->route, tick).y * ROWS / SKY_HEIGHT == row ? '.' : ' ';
}

int main(void)
{
    const CourseRules rules = {.mode = COURSE_PATH,
                               .scroll = {3 * FIXED_ONE, 4 * FIXED_ONE, STRETCH_LEAST_TICKS},
                               .first_gap = 20,
                               .last_gap = 6,
                               .weights = {[OBSTACLE_STILL] = 2, [OBSTACLE_ROTATING] = 1},
                               .least_size = 16 * FIXED_ONE,
                               .most_size = 36 * FIXED_ONE,
                               .margin = 10 * FIXED_ONE};
    Random random = random_stream("attic", "example", 0);
    Course course;

    safety_path_begin(&course, &rules);
    safety_path_lay(&course, &rules, STRETCH_LEAST_TICKS, &random, NULL);
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++)
            putchar(glyph(&course, FIRST_TICK + column * TICKS_A_COLUMN, row));
        puts("|");
    }
}
