/* The safety path: a sky full of random obstacles that can always be flown through.
 *
 * Scattering obstacles at random sooner or later builds a wall, and proving afterwards that there
 * is a way through takes a search. Path mode turns the question round, and makes the way first:
 *
 *   1. Fly the game's real physics on random inputs, each held for a while, and take back any that
 *      prove fatal. That is the path.
 *   2. Put a box round the flyer, with a margin. That is the safety area, and it follows the path.
 *   3. Draw a candidate obstacle, which draws level with the flyer at some tick T.
 *   4. Keep it only if its exact shape misses the safety area at T, and at every tick round T at
 *      which the two could touch. T alone is not enough: both of them are moving.
 *   5. If a lane is free, so that one height is safe throughout, draw everything again.
 *
 * The path is never shown, and is seldom the only way.
 *
 * Steady mode lays no path. Its obstacles come at one fixed rate, far enough apart to be dodged
 * one at a time; a search then finds a route, for a ghost to fly.
 *
 * The technique knows a game only by its SafetyWorld, which route_search.h describes:
 *
 *     SafetyMoment route[TICKS + 1];
 *     Obstacle obstacles[ROOM];
 *     SafetyCourse course = {.route = route, .route_room = TICKS + 1,
 *                            .obstacles = obstacles, .obstacle_room = ROOM};
 *
 *     if (!safety_path_extend(&course, &rules, TICKS, &random, NULL, &error))
 *         puts(error.message);
 *
 * The rocket is one such game, and has its calls at the end of this file. */
#pragma once

#include "base/error.h"
#include "base/language.h"
#include "techniques/course.h"
#include "techniques/route_search.h"

C_LINKAGE_BEGIN

typedef struct {
    SafetyWorld world;
    CourseMode mode;
    /* T of the first candidate: time enough for it to cross the sky's width from out of sight. */
    int calm_ticks;
    /* Ticks from one candidate to the next, at the start and after ramp_ticks, which may be 0. Path
     * mode keeps to them on average. Steady mode keeps to the first exactly. */
    int first_gap, last_gap, ramp_ticks;
    int least_gap; /* a free lane shortens the gaps of the next drawing, but not below this */
    /* In path mode, how often candidates come as a volley: a wall from top to bottom, in which
     * the checks leave a gate. */
    int volley_percent;
    /* Leaves out step 5. Without this it is given up only after some thousands of drawings. Either
     * way, the course's free_lane tells. */
    bool lanes_allowed;
    bool unguarded; /* path mode keeps every candidate, to show what the checks prevent */
} SafetyRules;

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

/* Adds a stretch of `ticks` to a course, with obstacles that are all past by its end. The route
 * runs on unbroken, though its last few holds may change. The listener may be NULL.
 *
 * Bad rules get an error that names the field, and change nothing. A world in which no route can be
 * found gets one too; the course then gains nothing, and may have lost those last holds. */
bool safety_path_extend(SafetyCourse *course, const SafetyRules *rules, int ticks, Random *random,
                        const SafetyListener *listener, Error *error);

/* Makes room in an endless course, by dropping the holds that are over by a tick and the obstacles
 * that have passed by then. Pick a tick that is off the screen. */
void safety_path_forget(SafetyCourse *course, const SafetyRules *rules, int tick);

/* The rocket's calls, which course.c makes of those above. They keep a Course, which is plain data.
 *
 *     Course course;
 *     safety_path_begin(&course, &rules);
 *     safety_path_lay(&course, &rules, 1800, &random, NULL);
 *
 * For an endless flight, lay another stretch when fewer than STRETCH_NOTICE_TICKS are left, and
 * make room with course_drop_before(). */

enum {
    STRETCH_LEAST_TICKS = 20 * TICKS_PER_SECOND,
    STRETCH_MOST_TICKS = 60 * TICKS_PER_SECOND,
    /* A stretch that is laid this early changes nothing that is on the screen. */
    STRETCH_NOTICE_TICKS = COURSE_PASSING_TICKS + COURSE_VIEW_TICKS,
    PATH_LEAST_GAP = 4,
    STEADY_LEAST_GAP = 20,
    COURSE_MOST_GAP = 60,
};

/* What the rocket's sky is like. Within the limits above, and those of obstacle.h and course.h,
 * every obstacle gives fair warning. course_validate() refuses only what cannot be laid. */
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

/* Whether a stretch of `ticks` can be laid by these rules. The error names the field. */
bool course_validate(const CourseRules *rules, int ticks, Error *error);

/* An empty course, with the rocket at launch. */
void safety_path_begin(Course *course, const CourseRules *rules);

/* Adds a stretch of STRETCH_LEAST_TICKS to STRETCH_MOST_TICKS; a course holds no more than the
 * latter at once. The listener may be NULL. Nothing is allocated.
 *
 * Returns false, with the course as it was, if course_validate() refuses, if the stretch does not
 * fit, or if steady mode's obstacles are so large that even one leaves no way. */
bool safety_path_lay(Course *course, const CourseRules *rules, int ticks, Random *random,
                     const SafetyListener *listener);

C_LINKAGE_END
