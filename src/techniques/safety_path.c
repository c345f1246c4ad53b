#include "techniques/safety_path.h"

#include <limits.h>
#include <string.h>

#include "base/number.h"

enum { VOLLEY_CANDIDATES = 6, VOLLEY_LULL_TICKS = 30 };

/* A free lane makes the next drawing a little busier, and a failed search, which costs far more,
 * makes it much emptier. So redrawing soon comes to an end, unless the rules are hopeless. */
enum { CROWDING_A_TICK = 4, CROWDING_FOR_A_LANE = 1, CROWDING_FOR_NO_ROUTE = -16 };
enum { MOST_FREE_LANES = 5000, MOST_FAILED_SEARCHES = 1000 };

/* These keep every sum within an int. */
enum {
    MOST_SKY_PIXELS = 8192,
    MOST_LENGTH = MOST_SKY_PIXELS * FIXED_ONE,
    MOST_SPAN = 30000, /* of a hold, a gap or a passing, in ticks; and the most inputs */
    MOST_TICK = 1 << 30,
};

/* One stretch, while it is drawn and drawn again. */
typedef struct {
    SafetyCourse *course;
    const SafetyRules *rules;
    const SafetyWorld *world;
    Random *random;
    const SafetyListener *listener;
    Error *error;
    SafetyCourse before;
    int settled, end; /* the route may change between these ticks */
    int free_lanes, failed_searches;
} Drawing;

typedef enum { DRAWING_STANDS, DRAWING_AGAIN, DRAWING_HOPELESS } Outcome;

static void tell(const Drawing *drawing, SafetyStep step)
{
    if (drawing->listener)
        drawing->listener->hear(drawing->listener->context, &step);
}

static int draw_gap(const Drawing *drawing)
{
    const SafetyRules *rules = drawing->rules;
    int least = int_max(rules->least_gap, 1);
    int haste = (drawing->free_lanes * CROWDING_FOR_A_LANE +
                 drawing->failed_searches * CROWDING_FOR_NO_ROUTE) /
                CROWDING_A_TICK;

    if (rules->mode == COURSE_STEADY)
        return int_max(rules->first_gap - haste, least);

    /* It is the rate that rises evenly, and not the gap that falls so. */
    int64_t ramp = rules->ramp_ticks;
    int64_t done = drawing->course->next_tick;
    int gap = rules->last_gap;

    if (done < ramp)
        gap = (int)(ramp * rules->first_gap * rules->last_gap /
                    (rules->last_gap * (ramp - done) + rules->first_gap * done));
    return random_between(drawing->random, 1, 2 * int_max(gap - haste, least) - 1);
}

static bool touches_at(const Drawing *drawing, const Obstacle *candidate, int tick)
{
    const SafetyCourse *course = drawing->course;
    const SafetyWorld *world = drawing->world;
    Shape pose = world->pose(world->context, candidate, tick);
    Fixed y = safety_moment(course, int_max(tick, course->first_tick))->body.y;
    Bounds area = safety_area(world, y);
    bool touches = shape_touches_box(&pose, area);

    tell(drawing, (SafetyStep){SAFETY_CHECKED, *candidate, tick, pose, area, touches});
    return touches;
}

static TickSpan passing_of(const SafetyWorld *world, const Obstacle *obstacle)
{
    TickSpan most = {obstacle->level_tick - world->passing_ticks,
                     obstacle->level_tick + world->passing_ticks};
    TickSpan own = world->passing ? world->passing(world->context, obstacle) : most;

    return (TickSpan){int_max(own.first, most.first), int_min(own.last, most.last)};
}

/* Finds a tick that rules a candidate out. T is the likeliest, so it goes first. */
static bool find_touch(const Drawing *drawing, const Obstacle *candidate, int *tick)
{
    *tick = candidate->level_tick;
    if (touches_at(drawing, candidate, *tick))
        return true;

    TickSpan passing = passing_of(drawing->world, candidate);

    for (*tick = passing.first; *tick <= passing.last; ++*tick) {
        if (*tick != candidate->level_tick && touches_at(drawing, candidate, *tick))
            return true;
    }
    return false;
}

static bool is_beside_at(const SafetyWorld *world, const Obstacle *obstacle, int tick)
{
    Shape pose = world->pose(world->context, obstacle, tick);
    Bounds bounds = shape_bounds(&pose);
    Bounds area = safety_area(world, 0);

    return bounds.left <= area.right && bounds.right >= area.left;
}

/* Returns false for one that outstays passing_ticks, since the checks would then prove nothing. */
static bool consider(const Drawing *drawing, Obstacle candidate)
{
    SafetyCourse *course = drawing->course;
    const SafetyWorld *world = drawing->world;
    bool checked = drawing->rules->mode == COURSE_PATH && !drawing->rules->unguarded;
    int tick;

    if (course->obstacle_count == course->obstacle_room)
        return true;
    if (checked && find_touch(drawing, &candidate, &tick)) {
        tell(drawing, (SafetyStep){.kind = SAFETY_REJECTED, .obstacle = candidate, .tick = tick});
        return true;
    }
    if (is_beside_at(world, &candidate, candidate.level_tick - world->passing_ticks - 1) ||
        is_beside_at(world, &candidate, candidate.level_tick + world->passing_ticks + 1))
        return error_set(drawing->error,
                         "world.passing_ticks must be above %d: an obstacle is slower to pass",
                         world->passing_ticks);
    candidate.id = course->next_id++;
    course->obstacles[course->obstacle_count++] = candidate;
    tell(drawing, (SafetyStep){.kind = SAFETY_KEPT, .obstacle = candidate});
    return true;
}

/* Stops short of the end, so that the last obstacle is past before the route runs out. */
static bool lay_obstacles(const Drawing *drawing)
{
    SafetyCourse *course = drawing->course;
    const SafetyWorld *world = drawing->world;

    while (course->next_tick <= drawing->end - world->passing_ticks) {
        bool volley = drawing->rules->mode == COURSE_PATH &&
                      random_chance(drawing->random, drawing->rules->volley_percent);
        int count = volley ? VOLLEY_CANDIDATES : 1;

        /* Each candidate has its own share of the sky's height. */
        for (int share = 0; share < count; share++) {
            Obstacle candidate = world->draw(world->context, drawing->random, course->next_tick);

            candidate.level_tick = course->next_tick;
            candidate.y = (share * world->height + candidate.y) / count;
            if (!consider(drawing, candidate))
                return false;
        }
        /* A volley is followed by a breath. */
        course->next_tick += draw_gap(drawing) + (volley ? VOLLEY_LULL_TICKS : 0);
    }
    return true;
}

/* A lane is a band of heights one pixel wide. An obstacle closes it by touching a disc so much
 * smaller than the flyer that no height in the band escapes. Looking only at T can take a closed
 * lane for a free one, which costs a redraw, but never a free one for closed. */
static void close_lanes(const SafetyWorld *world, const Obstacle *obstacle, bool *closed, int lanes)
{
    Shape pose = world->pose(world->context, obstacle, obstacle->level_tick);
    int first = (pose.centre.y - shape_reach(&pose) - 2 * world->radius) / FIXED_ONE;
    int last = (pose.centre.y + shape_reach(&pose)) / FIXED_ONE;

    for (int lane = int_max(first, 0); lane <= int_min(last, lanes - 1); lane++) {
        Vector centre = {world->x, world->radius + lane * FIXED_ONE};

        if (!closed[lane])
            closed[lane] = shape_touches_disc(&pose, centre, world->radius - FIXED_ONE);
    }
}

static bool has_free_lane(const Drawing *drawing)
{
    const SafetyCourse *course = drawing->course;
    const SafetyWorld *world = drawing->world;
    int lanes = (world->height - 2 * world->radius) / FIXED_ONE + 1;
    bool closed[MOST_SKY_PIXELS];
    SafetyBody body = world->start;

    memset(closed, false, (size_t)lanes * sizeof *closed);
    for (int i = drawing->before.obstacle_count; i < course->obstacle_count; i++)
        close_lanes(world, &course->obstacles[i], closed, lanes);
    for (int lane = 0; lane < lanes; lane++) {
        body.y = world->radius + lane * FIXED_ONE;
        if (!closed[lane] && !(world->is_fatal && world->is_fatal(world->context, body, 0)))
            return true;
    }
    return false;
}

static Outcome give_up(const Drawing *drawing, const char *field, const char *must)
{
    error_unless(drawing->error, field, false, must);
    return DRAWING_HOPELESS;
}

static Outcome draw_stretch(Drawing *drawing)
{
    static const char SURVIVABLE[] = "leave a way to survive with no obstacles";
    SafetyCourse *course = drawing->course;
    const SafetyWorld *world = drawing->world;
    bool steady = drawing->rules->mode == COURSE_STEADY;

    /* Steady mode's new obstacles may call for an earlier swerve than the old route made. */
    course->ticks = route_hold_end(course, steady ? drawing->settled : drawing->before.ticks);
    if (!steady && !route_wander(course, world, drawing->end, drawing->settled, drawing->random))
        return give_up(drawing, "world.is_fatal", SURVIVABLE);
    tell(drawing, (SafetyStep){.kind = SAFETY_DRAWING, .tick = course->next_tick});
    if (!lay_obstacles(drawing))
        return DRAWING_HOPELESS;
    course->free_lane = has_free_lane(drawing);
    if (course->free_lane && !drawing->rules->lanes_allowed &&
        drawing->free_lanes < MOST_FREE_LANES) {
        drawing->free_lanes++;
        return DRAWING_AGAIN;
    }
    if (!steady || route_find(course, world, drawing->end))
        return DRAWING_STANDS;
    if (++drawing->failed_searches < MOST_FAILED_SEARCHES)
        return DRAWING_AGAIN;
    course->obstacle_count = drawing->before.obstacle_count;
    if (route_find(course, world, drawing->end))
        return give_up(drawing, "world.draw", "give obstacles that can be dodged");
    return give_up(drawing, "world.is_fatal", SURVIVABLE);
}

static bool validate_world(const SafetyWorld *world, Error *error)
{
    return error_unless_within(error, "world.height", world->height, 2 * FIXED_ONE, MOST_LENGTH) &&
           error_unless_within(error, "world.x", world->x, -MOST_LENGTH, MOST_LENGTH) &&
           error_unless_within(error, "world.radius", world->radius, FIXED_ONE,
                               world->height / 2) &&
           error_unless_within(error, "world.margin", world->margin, 0, world->height) &&
           error_unless_within(error, "world.start.y", world->start.y, 0, world->height) &&
           error_unless_within(error, "world.input_count", world->input_count, 1, MOST_SPAN) &&
           error_unless_within(error, "world.least_hold", world->least_hold, 1, MOST_SPAN) &&
           error_unless_within(error, "world.most_hold", world->most_hold, world->least_hold,
                               MOST_SPAN) &&
           error_unless_within(error, "world.passing_ticks", world->passing_ticks, 0, MOST_SPAN) &&
           error_unless(error, "world.step", world->step, "be given") &&
           error_unless(error, "world.draw", world->draw, "be given") &&
           error_unless(error, "world.pose", world->pose, "be given") &&
           error_unless(error, "world.start",
                        !world->is_fatal || !world->is_fatal(world->context, world->start, 0),
                        "not be fatal");
}

static bool validate_pace(const SafetyRules *rules, Error *error)
{
    return error_unless_within(error, "mode", (int)rules->mode, COURSE_PATH, COURSE_STEADY) &&
           error_unless_within(error, "calm_ticks", rules->calm_ticks, 0, MOST_TICK) &&
           error_unless_within(error, "first_gap", rules->first_gap, 1, MOST_SPAN) &&
           (rules->mode == COURSE_STEADY ||
            error_unless_within(error, "last_gap", rules->last_gap, 1, MOST_SPAN)) &&
           error_unless_within(error, "ramp_ticks", rules->ramp_ticks, 0, MOST_TICK) &&
           error_unless_within(error, "least_gap", rules->least_gap, 0, MOST_SPAN) &&
           error_unless_within(error, "volley_percent", rules->volley_percent, 0, 100);
}

static bool validate_room(const SafetyCourse *course, int least_ticks, int ticks, Error *error)
{
    return error_unless_within(error, "ticks", ticks, least_ticks, MOST_TICK - course->ticks) &&
           error_unless(error, "route", course->route, "be given") &&
           error_unless_within(error, "route_room", course->route_room,
                               course->ticks + ticks - course->first_tick + 1, INT_MAX) &&
           error_unless(error, "obstacles", course->obstacles, "be given") &&
           error_unless_within(error, "obstacle_room", course->obstacle_room,
                               int_max(course->obstacle_count, 1), INT_MAX);
}

/* The tick up to which the old route stays. It lets a new one see the next obstacle coming, and,
 * where there is death, get out of a fall that the old one ended in. */
static int settled_tick(const SafetyCourse *course, const SafetyWorld *world)
{
    enum { ESCAPE_HOLDS = 4 };
    int tick = int_min(course->next_tick - 2 * world->passing_ticks, course->ticks);

    return route_hold_end(course, world->is_fatal ? tick - ESCAPE_HOLDS * world->most_hold : tick);
}

bool safety_path_extend(SafetyCourse *course, const SafetyRules *rules, int ticks, Random *random,
                        const SafetyListener *listener, Error *error)
{
    const SafetyWorld *world = &rules->world;

    if (!validate_world(world, error) || !validate_pace(rules, error) ||
        !validate_room(course, world->least_hold, ticks, error))
        return false;
    if (course->ticks == 0 && course->obstacle_count == 0) {
        course->route[0] = (SafetyMoment){.body = world->start};
        course->next_tick = rules->calm_ticks;
        course->next_id = int_max(course->next_id, 1);
    }

    Drawing drawing = {course,
                       rules,
                       world,
                       random,
                       listener,
                       error,
                       .before = *course,
                       .settled = settled_tick(course, world),
                       .end = course->ticks + ticks};
    Outcome outcome;

    while ((outcome = draw_stretch(&drawing)) != DRAWING_STANDS) {
        int flown = course->ticks;

        if (outcome == DRAWING_HOPELESS) {
            *course = drawing.before;
            course->ticks = drawing.settled;
            return false;
        }
        tell(&drawing, (SafetyStep){.kind = SAFETY_REDRAWN});
        *course = drawing.before;
        course->ticks = flown;
    }
    return true;
}

void safety_path_forget(SafetyCourse *course, const SafetyRules *rules, int tick)
{
    int first_tick = route_hold_end(course, tick);
    const Obstacle *kept = obstacles_from(course->obstacles, course->obstacle_count,
                                          first_tick - rules->world.passing_ticks);

    course->obstacle_count -= (int)(kept - course->obstacles);
    memmove(course->obstacles, kept, (size_t)course->obstacle_count * sizeof *kept);
    memmove(course->route, safety_moment(course, first_tick),
            (size_t)(course->ticks - first_tick + 1) * sizeof *course->route);
    course->first_tick = first_tick;
}
