#include "techniques/safety_path.h"

#include <assert.h>

#include "base/number.h"
#include "techniques/route_search.h"

enum { HOLD_MOST_TICKS = 36, VOLLEY_CANDIDATES = 6, VOLLEY_LULL_TICKS = 30 };

/* A free lane makes the next drawing a little busier, and a failed search, which costs far more,
 * makes it much emptier. So redrawing comes to an end, whatever the rules. */
enum { CROWDING_A_TICK = 4, CROWDING_FOR_A_LANE = 1, CROWDING_FOR_NO_ROUTE = -16 };

/* One drawing of one stretch. */
typedef struct {
    Course *course;
    const CourseRules *rules;
    Random *random;
    const SafetyListener *listener;
    int crowding;   /* CROWDING_A_TICK of it shortens each gap by a tick */
    int first_tick; /* of `heights` */
    Fixed heights[2 * COURSE_PASSING_TICKS + STRETCH_MOST_TICKS + 1];
} Drawing;

static void tell(const Drawing *drawing, SafetyStep step)
{
    if (drawing->listener)
        drawing->listener->hear(drawing->listener->context, &step);
}

/* Any input, except one that would press the rocket against an edge: a path that lay along an
 * edge would make hugging it the best way to play. */
static Steer draw_steer(Random *random, Rocket rocket)
{
    enum { EDGE = SKY_HEIGHT / 4 };
    Steer steer = (Steer)random_below(random, STEER_COUNT);

    if (steer == STEER_UP && rocket.y < EDGE)
        return STEER_DOWN;
    return steer == STEER_DOWN && rocket.y > SKY_HEIGHT - EDGE ? STEER_UP : steer;
}

static void lay_path(Drawing *drawing)
{
    Course *course = drawing->course;
    int tick = route_end_tick(&course->route);
    Rocket rocket = route_rocket(&course->route, tick);

    while (tick < course->ticks) {
        Steer steer = draw_steer(drawing->random, rocket);
        int held = random_between(drawing->random, HOLD_LEAST_TICKS, HOLD_MOST_TICKS);

        if (course->ticks - tick - held < HOLD_LEAST_TICKS)
            held = course->ticks - tick;
        route_add(&course->route, steer, held);
        for (; held > 0; held--, tick++)
            rocket = rocket_step(rocket, steer);
    }
    drawing->first_tick = course->next_tick - COURSE_PASSING_TICKS;
    route_heights(&course->route, drawing->first_tick, course->ticks - drawing->first_tick + 1,
                  drawing->heights);
}

static Obstacle draw_candidate(const Drawing *drawing)
{
    const CourseRules *rules = drawing->rules;
    int kind = random_weighted(drawing->random, rules->weights, OBSTACLE_KIND_COUNT);
    int pixels = random_between(drawing->random, rules->least_size / FIXED_ONE,
                                rules->most_size / FIXED_ONE);

    return obstacle_draw(drawing->random, (ObstacleKind)kind, pixels * FIXED_ONE,
                         drawing->course->next_tick);
}

static int draw_gap(const Drawing *drawing)
{
    const CourseRules *rules = drawing->rules;
    int haste = drawing->crowding / CROWDING_A_TICK;

    if (rules->mode == COURSE_STEADY)
        return int_max(rules->first_gap - haste, STEADY_LEAST_GAP);

    /* It is the rate that rises evenly, and not the gap that falls so. */
    int ramp = rules->scroll.ramp_ticks;
    int done = int_min(drawing->course->next_tick, ramp);
    int gap = rules->first_gap * rules->last_gap * ramp /
              (rules->last_gap * (ramp - done) + rules->first_gap * done);

    gap = int_max(gap - haste, PATH_LEAST_GAP);
    return random_between(drawing->random, 1, 2 * gap - 1);
}

static bool touches_at(const Drawing *drawing, const Obstacle *candidate, int tick)
{
    const Course *course = drawing->course;
    Shape pose = obstacle_pose(candidate, &course->scroll, tick);
    Bounds area = course_safety_area(course, drawing->heights[tick - drawing->first_tick]);
    bool touches = shape_touches_box(&pose, area);

    tell(drawing, (SafetyStep){SAFETY_CHECKED, *candidate, tick, pose, area, touches});
    return touches;
}

/* The tick that rules a candidate out, or 0 if none does. T is the likeliest, so it goes first. */
static int tick_of_touch(const Drawing *drawing, const Obstacle *candidate)
{
    const Course *course = drawing->course;

    if (touches_at(drawing, candidate, candidate->level_tick))
        return candidate->level_tick;

    TickSpan passing = obstacle_passing(candidate, &course->scroll, ROCKET_RADIUS + course->margin);

    for (int tick = passing.first; tick <= passing.last; tick++) {
        if (tick != candidate->level_tick && touches_at(drawing, candidate, tick))
            return tick;
    }
    return 0;
}

static void consider(const Drawing *drawing, Obstacle candidate)
{
    Course *course = drawing->course;
    bool checked = course->mode == COURSE_PATH && !drawing->rules->unguarded;

    if (course->obstacle_count == COURSE_MOST_OBSTACLES)
        return;

    int touch = checked ? tick_of_touch(drawing, &candidate) : 0;

    if (!touch) {
        candidate.id = course->next_id++;
        course->obstacles[course->obstacle_count++] = candidate;
    }
    tell(drawing, (SafetyStep){.kind = touch ? SAFETY_REJECTED : SAFETY_KEPT,
                               .obstacle = candidate,
                               .tick = touch});
}

/* Stops short of the end, so that the last obstacle is past before the route runs out. */
static void lay_obstacles(const Drawing *drawing)
{
    Course *course = drawing->course;

    while (course->next_tick <= course->ticks - COURSE_PASSING_TICKS) {
        bool volley = course->mode == COURSE_PATH &&
                      random_chance(drawing->random, drawing->rules->volley_percent);
        int count = volley ? VOLLEY_CANDIDATES : 1;

        /* Each candidate has its own share of the sky's height. */
        for (int share = 0; share < count; share++) {
            Obstacle candidate = draw_candidate(drawing);

            candidate.y = (share * SKY_HEIGHT + candidate.y) / count;
            consider(drawing, candidate);
        }
        /* A volley is followed by a breath. */
        course->next_tick += draw_gap(drawing) + (volley ? VOLLEY_LULL_TICKS : 0);
    }
}

/* A lane is a band of heights one pixel wide. An obstacle closes it by touching a disc so much
 * smaller than the rocket that no height in the band escapes. Looking only at T can take a closed
 * lane for a free one, which costs a redraw, but never a free one for closed. */
static bool has_free_lane(const Course *course, int first_obstacle)
{
    enum { LANES = (ROCKET_LOWEST - ROCKET_HIGHEST) / FIXED_ONE + 1 };
    bool closed[LANES] = {false};
    int free_lanes = LANES;

    for (int i = first_obstacle; i < course->obstacle_count && free_lanes > 0; i++) {
        const Obstacle *obstacle = &course->obstacles[i];
        Shape pose = obstacle_pose(obstacle, &course->scroll, obstacle->level_tick);

        for (int lane = 0; lane < LANES; lane++) {
            Vector centre = {ROCKET_X, ROCKET_HIGHEST + lane * FIXED_ONE};

            if (!closed[lane] && shape_touches_disc(&pose, centre, ROCKET_RADIUS - FIXED_ONE)) {
                closed[lane] = true;
                free_lanes--;
            }
        }
    }
    return free_lanes > 0;
}

/* Returns false if the stretch will not do. */
static bool draw_stretch(Drawing *drawing)
{
    Course *course = drawing->course;
    int first_obstacle = course->obstacle_count;

    if (course->mode == COURSE_PATH)
        lay_path(drawing);
    else /* The new obstacles may call for an earlier swerve than the old route made. */
        route_drop_after(&course->route, course->next_tick - 2 * COURSE_PASSING_TICKS);
    tell(drawing, (SafetyStep){.kind = SAFETY_DRAWING, .tick = course->next_tick});
    lay_obstacles(drawing);
    if (has_free_lane(course, first_obstacle)) {
        drawing->crowding += CROWDING_FOR_A_LANE;
        return false;
    }
    if (course->mode == COURSE_STEADY && !route_search(course)) {
        drawing->crowding += CROWDING_FOR_NO_ROUTE;
        return false;
    }
    return true;
}

void safety_path_begin(Course *course, const CourseRules *rules)
{
    *course = (Course){
        .mode = rules->mode,
        .scroll = rules->scroll,
        .margin = rules->margin,
        /* Late enough that the first obstacle starts off the screen. */
        .next_tick = (SKY_WIDTH - ROCKET_X + OBSTACLE_MOST_REACH) / rules->scroll.first + 1,
        .next_id = 1,
        .route.start = rocket_at_launch(),
    };
}

void safety_path_lay(Course *course, const CourseRules *rules, int ticks, Random *random,
                     const SafetyListener *listener)
{
    Drawing drawing = {.course = course, .rules = rules, .random = random, .listener = listener};

    course->ticks += ticks;
    assert(ticks >= STRETCH_LEAST_TICKS);
    assert(course->ticks - course->route.start_tick <= STRETCH_MOST_TICKS);

    const Course before = *course;

    while (!draw_stretch(&drawing)) {
        tell(&drawing, (SafetyStep){.kind = SAFETY_REDRAWN});
        *course = before;
    }
}
