#include "techniques/route_search.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"

enum {
    MOST_DEATHS = 4000, /* of a wander, with no progress between them */
    DEATHS_A_TICK = 4,  /* so many let it go back one tick further */
    HEIGHT_CLASSES = 64,
    SPEED_CLASSES = 16, /* each a pixel a tick wide, and then they come round again */
    STACK_HOLDS = 300,
};

/* The start of one hold of a search. */
typedef struct {
    int choices_tried;
    uint64_t seen[SPEED_CLASSES]; /* a bit for each class of height */
} Fork;

Bounds safety_area(const SafetyWorld *world, Fixed y)
{
    Fixed half = world->radius + world->margin;

    return (Bounds){world->x - half, y - half, world->x + half, y + half};
}

int route_hold_end(const SafetyCourse *course, int tick)
{
    tick = int_clamp(tick, course->first_tick, course->ticks);
    while (tick > course->first_tick && safety_moment(course, tick)->left > 0)
        tick--;
    return tick;
}

static bool area_is_clear(const SafetyWorld *world, ObstacleRange near, int tick, Fixed y)
{
    for (const Obstacle *obstacle = near.first; obstacle < near.end; obstacle++) {
        if (abs(obstacle->level_tick - tick) > world->passing_ticks)
            continue;

        Shape pose = world->pose(world->context, obstacle, tick);

        if (shape_touches_box(&pose, safety_area(world, y)))
            return false;
    }
    return true;
}

/* Writes a hold into the route, and returns false as soon as it is fatal or is touched. */
static bool fly(const SafetyCourse *course, const SafetyWorld *world, int choice, TickSpan span)
{
    SafetyBody body = safety_moment(course, span.first - 1)->body;
    int input = world->choose ? world->choose(world->context, body, choice) : choice;
    ObstacleRange near = obstacles_between(
        course->obstacles, course->obstacle_count,
        (TickSpan){span.first - world->passing_ticks, span.last + world->passing_ticks});

    for (int tick = span.first; tick <= span.last; tick++) {
        body = world->step(world->context, body, input, tick);
        if ((world->is_fatal && world->is_fatal(world->context, body, tick)) ||
            !area_is_clear(world, near, tick, body.y))
            return false;
        *safety_moment(course, tick) =
            (SafetyMoment){body, (uint16_t)input, (uint16_t)(span.last - tick)};
        if (world->taps)
            input = 0;
    }
    return true;
}

/* The last hold takes the ticks that would be too few for another. */
static TickSpan hold_after(const SafetyWorld *world, int tick, int held, int end)
{
    return (TickSpan){tick + 1, end - tick - held < world->least_hold ? end : tick + held};
}

bool route_wander(SafetyCourse *course, const SafetyWorld *world, int end, int settled,
                  Random *random)
{
    int furthest = course->ticks;
    int deaths = 0;

    while (course->ticks < end && deaths < MOST_DEATHS) {
        int choice = random_below(random, world->input_count);
        int held = random_between(random, world->least_hold, world->most_hold);
        TickSpan span = hold_after(world, course->ticks, held, end);

        if (fly(course, world, choice, span)) {
            course->ticks = span.last;
        } else {
            /* The body may have been doomed for some time. */
            int back = random_between(random, 0, ++deaths / DEATHS_A_TICK);

            course->ticks = route_hold_end(course, int_max(furthest - back, settled));
        }
        if (course->ticks > furthest) {
            furthest = course->ticks;
            deaths = 0;
        }
    }
    return course->ticks == end;
}

static bool is_first_of_its_class(Fork *fork, const SafetyWorld *world, SafetyBody body)
{
    unsigned grain = (unsigned)(world->height / FIXED_ONE / HEIGHT_CLASSES + 1) * FIXED_ONE;
    uint64_t *heights = &fork->seen[(unsigned)body.speed / FIXED_ONE % SPEED_CLASSES];
    uint64_t height = UINT64_C(1) << ((unsigned)body.y / grain % HEIGHT_CLASSES);
    bool first = !(*heights & height);

    *heights |= height;
    return first;
}

static bool search(SafetyCourse *course, const SafetyWorld *world, int end, Fork *forks)
{
    for (int depth = 0; depth >= 0;) {
        int tick = course->ticks + depth * world->least_hold;
        TickSpan span = hold_after(world, tick, world->least_hold, end);

        if (forks[depth].choices_tried == world->input_count) {
            depth--;
        } else if (fly(course, world, forks[depth].choices_tried++, span)) {
            if (span.last == end) {
                course->ticks = end;
                return true;
            }
            if (is_first_of_its_class(&forks[depth + 1], world,
                                      safety_moment(course, span.last)->body))
                forks[++depth].choices_tried = 0;
        }
    }
    return false;
}

bool route_find(SafetyCourse *course, const SafetyWorld *world, int end)
{
    int holds = (end - course->ticks) / world->least_hold;
    Fork stack[STACK_HOLDS];

    if (holds <= 0)
        return true;
    if (holds <= STACK_HOLDS)
        return search(course, world, end, memset(stack, 0, (size_t)holds * sizeof *stack));

    Fork *heap = memory_new((size_t)holds, sizeof *heap);
    bool found = search(course, world, end, heap);

    free(heap);
    return found;
}
