/* Finds a route for any physics: at random for path mode, and through obstacles for steady mode.
 *
 * A game describes itself in a SafetyWorld. Its flyer stays at one x while the sky goes by, and is
 * steered by a few inputs, each kept up for a while: a hold. safety_path.h is the way in. */
#pragma once

#include "base/language.h"
#include "techniques/course.h"

C_LINKAGE_BEGIN

/* The flyer at one moment. */
typedef struct {
    Fixed y;
    Fixed speed; /* downwards, a tick */
    int own[2];  /* whatever else the physics remembers, such as fuel */
} SafetyBody;

/* Each function is handed `context`, and must give the same answer to the same question. */
typedef struct {
    const void *context;

    /* The flyer: */
    SafetyBody start;
    Fixed x, radius;
    Fixed margin;              /* between the flyer and the edge of its safety area */
    int input_count;           /* inputs count from 0 */
    int least_hold, most_hold; /* in ticks; a route never asks for quicker fingers than the least */
    bool taps;                 /* an input acts on the first tick of its hold, and 0 on the rest */
    /* The body after `tick`, which is flown with this input. */
    SafetyBody (*step)(const void *context, SafetyBody body, int input, int tick);
    /* NULL, or whether this is death with no obstacle near, as on the ground. No route has one. */
    bool (*is_fatal)(const void *context, SafetyBody body, int tick);
    /* NULL, or the input for a choice below input_count, to give routes a style. Path mode makes a
     * random choice, and steady mode tries each in turn. */
    int (*choose)(const void *context, SafetyBody body, int choice);

    /* The sky: */
    Fixed height;
    /* No obstacle is beside the safety area for longer than this before T, or after it. */
    int passing_ticks;
    /* A random obstacle that is level with the flyer at T, with its y from 0 to `height`. Its kind,
     * size, drift, rate and angle may mean anything: only `pose` reads them. */
    Obstacle (*draw)(const void *context, Random *random, int level_tick);
    /* Its exact shape on the screen after a tick. */
    Shape (*pose)(const void *context, const Obstacle *obstacle, int tick);
    /* NULL, or the part of passing_ticks that one obstacle needs checked, to save time. */
    TickSpan (*passing)(const void *context, const Obstacle *obstacle);
} SafetyWorld;

/* One tick of a route. */
typedef struct {
    SafetyBody body; /* after the tick */
    uint16_t input;  /* that it was flown with */
    uint16_t left;   /* how many ticks of its hold are still to come */
} SafetyMoment;

/* Obstacles and a route through them, in two arrays of the caller's. Give those with their sizes,
 * and leave the rest 0. */
typedef struct {
    SafetyMoment *route; /* one for each tick from first_tick to ticks, both included */
    int route_room;
    Obstacle *obstacles; /* in the order of T, and of id */
    int obstacle_room;   /* a full course takes no more candidates */

    int obstacle_count;
    int first_tick; /* 0, until some of the past is dropped */
    int ticks;      /* the route ends here */
    int next_tick;  /* T of the first obstacle of the next stretch */
    int next_id;
    bool free_lane; /* the last stretch can be survived at one height: see safety_path.h */
} SafetyCourse;

/* The tick must be from first_tick to ticks. */
static inline SafetyMoment *safety_moment(const SafetyCourse *course, int tick)
{
    return &course->route[tick - course->first_tick];
}

/* The safety area round a flyer at this height. */
Bounds safety_area(const SafetyWorld *world, Fixed y);

/* The end of the last hold that is over by a tick, or else the course's first tick. */
int route_hold_end(const SafetyCourse *course, int tick);

/* These two carry the route on to the tick `end`, alive and with the safety area clear all the way.
 * They return false if they find no way. */

/* Flies random holds. After a death it takes some back, more each time, but none that is over by
 * the tick `settled`. */
bool route_wander(SafetyCourse *course, const SafetyWorld *world, int end, int settled,
                  Random *random);

/* Goes depth first, a shortest hold at a time. A body of much the same height and speed as one that
 * has already failed at the same tick is not tried. That keeps the search linear, and means that it
 * can miss a very narrow way. Up to 300 holds need no heap. */
bool route_find(SafetyCourse *course, const SafetyWorld *world, int end);

/* course.c: route_find() for the rocket, to its course's last tick. It coasts whenever it can, so
 * the route looks like a calm pilot's. If there is no way, the route is left as it was. */
bool route_search(Course *course);

C_LINKAGE_END
