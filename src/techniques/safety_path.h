/* The safety path: a sky full of random obstacles that can always be flown through.
 *
 * Scattering obstacles at random sooner or later builds a wall, and proving afterwards that there
 * is a way through takes a search. Path mode turns the question round, and makes the way first:
 *
 *   1. Fly the real rocket on random inputs, each held for at least 12 ticks. That is the path.
 *   2. Put a box round the rocket, with a margin. That is the safety area, and it follows the path.
 *   3. Draw a candidate obstacle, which draws level with the rocket at some tick T.
 *   4. Keep it only if its exact shape misses the safety area at T, and at every tick round T at
 *      which the two could touch. T alone is not enough: both of them are moving.
 *   5. If the rocket could get through without steering, draw everything again.
 *
 * The path is never shown, and is seldom the only way. Nothing here knows one kind of obstacle
 * from another, so a new kind needs only its pose function in obstacle.c.
 *
 * Steady mode lays no path. Its obstacles come at one fixed rate, far enough apart to be dodged
 * one at a time, while the sky speeds up; a search then finds a route, for a ghost to fly.
 *
 *     Course course;
 *     safety_path_begin(&course, &rules);
 *     safety_path_lay(&course, &rules, 1800, &random, NULL);
 *
 * For an endless flight, lay another stretch when fewer than STRETCH_NOTICE_TICKS are left, and
 * make room with course_drop_before(). The route runs on unbroken across each join. */
#pragma once

#include "techniques/course.h"

enum {
    STRETCH_LEAST_TICKS = 20 * TICKS_PER_SECOND,
    STRETCH_MOST_TICKS = 60 * TICKS_PER_SECOND,
    /* A stretch that is laid this early changes nothing that is on the screen. */
    STRETCH_NOTICE_TICKS = COURSE_PASSING_TICKS + COURSE_VIEW_TICKS,
    PATH_LEAST_GAP = 4,
    STEADY_LEAST_GAP = 20,
    COURSE_MOST_GAP = 60,
};

/* Keep to the limits above, and to those of obstacle.h and course.h. */
typedef struct {
    CourseMode mode;
    Scroll scroll;
    /* Ticks from one candidate to the next, at launch and after the scroll's ramp_ticks. Path mode
     * keeps to them on average. Steady mode keeps to the first exactly. */
    int first_gap, last_gap;
    int weights[OBSTACLE_KIND_COUNT]; /* how often each kind is drawn; not all 0 */
    Fixed least_size, most_size;
    Fixed margin;
    /* In path mode, how often candidates come as a volley: a wall from top to bottom, in which
     * the checks leave a gate. */
    int volley_percent;
    bool unguarded; /* path mode keeps every candidate, to show what the checks prevent */
} CourseRules;

typedef enum {
    SAFETY_DRAWING,  /* a stretch is begun; in path mode, its path is laid */
    SAFETY_CHECKED,  /* `obstacle` was checked at `tick`: its `pose` against the `area` */
    SAFETY_KEPT,     /* `obstacle` joins the course */
    SAFETY_REJECTED, /* it does not, because of `tick` */
    SAFETY_REDRAWN,  /* all since SAFETY_DRAWING is thrown away */
} SafetyStepKind;

typedef struct {
    SafetyStepKind kind;
    Obstacle obstacle;
    int tick;
    Shape pose;
    Bounds area;
    bool touches;
} SafetyStep;

/* Hears each step as it is taken. The step lasts only for the call. */
typedef struct {
    void (*hear)(void *context, const SafetyStep *step);
    void *context;
} SafetyListener;

/* An empty course, with the rocket at launch. */
void safety_path_begin(Course *course, const CourseRules *rules);

/* Adds a stretch of STRETCH_LEAST_TICKS to STRETCH_MOST_TICKS; a course holds no more than the
 * latter at once. The listener may be NULL. Nothing is allocated. */
void safety_path_lay(Course *course, const CourseRules *rules, int ticks, Random *random,
                     const SafetyListener *listener);
