/* The rocket's course: the obstacles of a flight, and one route that is known to get through them.
 * safety_path.h lays one. It is plain data, with no pointers, so it can be copied and stored. */
#pragma once

#include "base/language.h"
#include "techniques/obstacle.h"

C_LINKAGE_BEGIN

enum {
    COURSE_MOST_OBSTACLES = 320, /* a full course takes no more candidates */
    COURSE_MOST_MARGIN = 32 * FIXED_ONE,
    /* No obstacle is beside the safety area for longer than this before T, or after it. */
    COURSE_PASSING_TICKS =
        ((int)OBSTACLE_MOST_REACH + ROCKET_RADIUS + COURSE_MOST_MARGIN) / SCROLL_SLOWEST + 1,
    /* Nor is one on the screen for longer than this before T, or after it. */
    COURSE_VIEW_TICKS = (SKY_WIDTH - ROCKET_X + OBSTACLE_MOST_REACH) / SCROLL_SLOWEST + 1,
};

typedef enum { COURSE_PATH, COURSE_STEADY, COURSE_MODE_COUNT } CourseMode;

/* "path" and "steady", and then NULL. */
extern const char *const COURSE_MODE_NAMES[COURSE_MODE_COUNT + 1];

typedef struct {
    CourseMode mode;
    Scroll scroll;
    Fixed margin;  /* between the rocket and the edge of its safety area */
    int ticks;     /* how far it has been laid: the route ends here */
    int next_tick; /* T of the first obstacle of the next stretch */
    int next_id;
    Route route;
    int obstacle_count;
    Obstacle obstacles[COURSE_MOST_OBSTACLES]; /* in the order of T, and of id */
} Course;

/* Those whose T is no further than `within` from a tick. */
ObstacleRange course_near(const Course *course, int tick, int within);

/* The safety area round a rocket at this height. */
Bounds course_safety_area(const Course *course, Fixed y);

/* Makes room, by dropping what had left the screen by a tick. */
void course_drop_before(Course *course, int tick);

C_LINKAGE_END
