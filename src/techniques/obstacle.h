/* Obstacles. One is never moved: its pose is a function of its parameters and the tick, so any
 * moment of a flight, past or to come, can be looked at for the same small cost.
 *
 * The parameters describe it at T, the tick when it draws level with the rocket. Stored flights
 * hold nothing else, so a pose function, once released, must not change. */
#pragma once

#include "base/language.h"
#include "base/random.h"
#include "techniques/rocket.h"
#include "techniques/shape.h"

C_LINKAGE_BEGIN

/* These limits give each obstacle well over 36 ticks on screen before it can touch the rocket. */
enum {
    SCROLL_SLOWEST = 2 * FIXED_ONE,
    SCROLL_FASTEST = 8 * FIXED_ONE,
    OBSTACLE_MOST_DRIFT = FIXED_ONE,
    OBSTACLE_LEAST_SIZE = 6 * FIXED_ONE,
    OBSTACLE_MOST_SIZE = 48 * FIXED_ONE,
    OBSTACLE_MOST_REACH = 96 * FIXED_ONE, /* from its centre, whatever its kind and pose */
};

/* The sky's speed rises evenly from `first` to `last` over `ramp_ticks`, and then stays there.
 * For a constant speed, make the two the same; ramp_ticks may then be 0. */
typedef struct {
    Fixed first, last;
    int ramp_ticks;
} Scroll;

typedef enum {
    OBSTACLE_STILL,
    OBSTACLE_BOUNCING,
    OBSTACLE_SHRINKING,
    OBSTACLE_ROTATING,
    OBSTACLE_KIND_COUNT
} ObstacleKind;

/* "still", "bouncing", "shrinking" and "rotating", and then NULL. */
extern const char *const OBSTACLE_KIND_NAMES[OBSTACLE_KIND_COUNT + 1];

typedef struct {
    int id;
    ObstacleKind kind;
    int level_tick; /* T */
    Fixed y;
    Fixed size;  /* a circle's radius; a rectangle is 3 times this long and half of it wide */
    Fixed drift; /* how much faster than the sky it comes */
    int rate;    /* a tick: how far it bounces or shrinks, or the angle by which it turns */
    int angle;
} Obstacle;

/* From first to last, both included. */
typedef struct {
    int first, last;
} TickSpan;

/* Obstacles side by side in an array: from `first` up to, but without, `end`. */
typedef struct {
    const Obstacle *first, *end;
} ObstacleRange;

/* In an array that is in the order of T, the first whose T is this tick or later, by bisection. */
static inline const Obstacle *obstacles_from(const Obstacle *obstacles, int count, int tick)
{
    int low = 0;

    for (int high = count; low < high;) {
        int middle = low + (high - low) / 2;

        if (obstacles[middle].level_tick < tick)
            low = middle + 1;
        else
            high = middle;
    }
    return obstacles + low;
}

/* Those whose T is within a span. */
static inline ObstacleRange obstacles_between(const Obstacle *obstacles, int count, TickSpan span)
{
    ObstacleRange range = {obstacles_from(obstacles, count, span.first),
                           obstacles_from(obstacles, count, span.last + 1)};

    return range;
}

Fixed scroll_speed(const Scroll *scroll, int tick);

/* How far the sky has moved after a tick, as a Fixed that cannot overflow. */
int64_t scroll_distance(const Scroll *scroll, int tick);

/* The x, after `tick`, of what moves with the sky and draws level at `level_tick`. Anything far
 * off the screen is given as a whole screen off it. */
Fixed scroll_x(const Scroll *scroll, int level_tick, int tick);

/* The largest `rate`, either way, that a kind has. */
int obstacle_most_rate(ObstacleKind kind);

/* How far from its centre one of this size may reach within so many ticks of T, of any kind. */
Fixed obstacle_most_reach(Fixed size, int ticks);

/* One of a kind and size, with a random height, speed and spin. Its id is left at 0. */
Obstacle obstacle_draw(Random *random, ObstacleKind kind, Fixed size, int level_tick);

/* Its exact shape on the screen after a tick. */
Shape obstacle_pose(const Obstacle *obstacle, const Scroll *scroll, int tick);

/* The ticks round T at which it could come within `reach` of the rocket's x. */
TickSpan obstacle_passing(const Obstacle *obstacle, const Scroll *scroll, Fixed reach);

/* Whether any of its width is on the screen. */
bool obstacle_in_view(const Shape *pose);

C_LINKAGE_END
