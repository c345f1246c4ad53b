/* The rocket as a caller of the safety path. A Course is small enough to store, so it is unpacked
 * into a SafetyCourse for the length of a call. */
#include "techniques/course.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "techniques/route_search.h"
#include "techniques/safety_path.h"

enum { HOLD_MOST_TICKS = 36 };

const char *const COURSE_MODE_NAMES[] = {"path", "steady", NULL};

ObstacleRange course_near(const Course *course, int tick, int within)
{
    return obstacles_between(course->obstacles, course->obstacle_count,
                             (TickSpan){tick - within, tick + within});
}

Bounds course_safety_area(const Course *course, Fixed y)
{
    Fixed half = ROCKET_RADIUS + course->margin;

    return (Bounds){ROCKET_X - half, y - half, ROCKET_X + half, y + half};
}

void course_drop_before(Course *course, int tick)
{
    enum { LEAVING_TICKS = (ROCKET_X + OBSTACLE_MOST_REACH) / SCROLL_SLOWEST + 1 };
    const Obstacle *kept =
        obstacles_from(course->obstacles, course->obstacle_count, tick - LEAVING_TICKS);

    course->obstacle_count -= (int)(kept - course->obstacles);
    memmove(course->obstacles, kept, (size_t)course->obstacle_count * sizeof *kept);
    route_drop_before(&course->route, tick);
}

/* The context of the world's functions. Only draw() needs the rules. */
typedef struct {
    const Course *course;
    const CourseRules *rules;
} Sky;

static SafetyBody body_of(Rocket rocket)
{
    return (SafetyBody){.y = rocket.y, .speed = rocket.speed};
}

static SafetyBody step(const void *context, SafetyBody body, int input, int tick)
{
    (void)context;
    (void)tick;
    return body_of(rocket_step((Rocket){body.y, body.speed}, (Steer)input));
}

/* Any input, except one that would press the rocket against an edge: a path that lay along an
 * edge would make hugging it the best way to play. */
static int choose_off_the_edges(const void *context, SafetyBody body, int choice)
{
    enum { EDGE = SKY_HEIGHT / 4 };

    (void)context;
    if (choice == STEER_UP && body.y < EDGE)
        return STEER_DOWN;
    return choice == STEER_DOWN && body.y > SKY_HEIGHT - EDGE ? STEER_UP : choice;
}

/* Coasting comes first, unless the rocket would linger by an edge; and then towards the middle of
 * the sky, where there is most room. */
static int choose_calmly(const void *context, SafetyBody body, int choice)
{
    int inward = body.y < SKY_HEIGHT / 2 ? STEER_DOWN : STEER_UP;
    int outward = inward == STEER_UP ? STEER_DOWN : STEER_UP;

    (void)context;
    if (abs(body.y - SKY_HEIGHT / 2) > SKY_HEIGHT / 3)
        return (int[]){inward, STEER_COAST, outward}[choice];
    return (int[]){STEER_COAST, inward, outward}[choice];
}

static Obstacle draw(const void *context, Random *random, int level_tick)
{
    const CourseRules *rules = ((const Sky *)context)->rules;
    int kind = random_weighted(random, rules->weights, OBSTACLE_KIND_COUNT);
    int pixels =
        random_between(random, rules->least_size / FIXED_ONE, rules->most_size / FIXED_ONE);

    return obstacle_draw(random, (ObstacleKind)kind, pixels * FIXED_ONE, level_tick);
}

static Shape pose(const void *context, const Obstacle *obstacle, int tick)
{
    return obstacle_pose(obstacle, &((const Sky *)context)->course->scroll, tick);
}

static TickSpan passing(const void *context, const Obstacle *obstacle)
{
    const Course *course = ((const Sky *)context)->course;

    return obstacle_passing(obstacle, &course->scroll, ROCKET_RADIUS + course->margin);
}

static SafetyWorld world_of(const Sky *sky, CourseMode mode)
{
    return (SafetyWorld){
        .context = sky,
        .start = body_of(sky->course->route.start),
        .x = ROCKET_X,
        .radius = ROCKET_RADIUS,
        .margin = sky->course->margin,
        .input_count = STEER_COUNT,
        .least_hold = HOLD_LEAST_TICKS,
        .most_hold = HOLD_MOST_TICKS,
        .step = step,
        .choose = mode == COURSE_PATH ? choose_off_the_edges : choose_calmly,
        .height = SKY_HEIGHT,
        .passing_ticks = COURSE_PASSING_TICKS,
        .draw = draw,
        .pose = pose,
        .passing = passing,
    };
}

enum { MOST_MOMENTS = ROUTE_MOST_HOLDS * HOLD_LEAST_TICKS + 1 };

/* The two share their obstacles. The route must be shorter than MOST_MOMENTS. */
static SafetyCourse unpack(Course *course, SafetyMoment moments[MOST_MOMENTS])
{
    const Route *route = &course->route;
    Rocket rocket = route->start;
    int flown = 0;

    moments[0] = (SafetyMoment){.body = body_of(rocket)};
    for (const Hold *hold = route->holds; hold < route->holds + route->hold_count; hold++) {
        for (int left = hold->ticks - 1; left >= 0; left--) {
            rocket = rocket_step(rocket, (Steer)hold->steer);
            moments[++flown] = (SafetyMoment){body_of(rocket), hold->steer, (uint16_t)left};
        }
    }
    return (SafetyCourse){.route = moments,
                          .route_room = MOST_MOMENTS,
                          .obstacles = course->obstacles,
                          .obstacle_room = COURSE_MOST_OBSTACLES,
                          .obstacle_count = course->obstacle_count,
                          .first_tick = route->start_tick,
                          .ticks = route->start_tick + flown,
                          .next_tick = course->next_tick,
                          .next_id = course->next_id};
}

static void pack(Course *course, const SafetyCourse *laid)
{
    course->obstacle_count = laid->obstacle_count;
    course->next_tick = laid->next_tick;
    course->next_id = laid->next_id;
    /* What was thrown away leaves no trace, so that equal courses are equal bytes. */
    memset(course->obstacles + laid->obstacle_count, 0,
           (size_t)(COURSE_MOST_OBSTACLES - laid->obstacle_count) * sizeof(Obstacle));
    course->route = (Route){.start_tick = course->route.start_tick, .start = course->route.start};
    for (int tick = laid->first_tick + 1; tick <= laid->ticks;) {
        const SafetyMoment *moment = safety_moment(laid, tick);

        route_add(&course->route, (Steer)moment->input, moment->left + 1);
        tick += moment->left + 1;
    }
}

/* A listener may look at the course, so it is brought up to date for each step. */
typedef struct {
    Course *course;
    const SafetyCourse *laid;
    const SafetyListener *listener;
} Relay;

static void relay_step(void *context, const SafetyStep *heard)
{
    const Relay *relay = context;

    if (heard->kind == SAFETY_DRAWING)
        pack(relay->course, relay->laid);
    relay->course->obstacle_count = relay->laid->obstacle_count;
    relay->course->next_tick = relay->laid->next_tick;
    relay->course->next_id = relay->laid->next_id;
    relay->listener->hear(relay->listener->context, heard);
}

/* Whether the course, with so many ticks more, spans no more than the most. */
static bool fits(const Course *course, int ticks, int most)
{
    int end = int_max(course->ticks, route_end_tick(&course->route));

    return end - course->route.start_tick <= most - ticks;
}

bool route_search(Course *course)
{
    if (!fits(course, 0, MOST_MOMENTS - 1))
        return false;

    SafetyMoment moments[MOST_MOMENTS];
    SafetyCourse laid = unpack(course, moments);
    Sky sky = {.course = course};
    SafetyWorld world = world_of(&sky, COURSE_STEADY);

    if (!route_find(&laid, &world, course->ticks))
        return false;
    pack(course, &laid);
    return true;
}

static bool validate_weights(const int weights[OBSTACLE_KIND_COUNT], Error *error)
{
    enum { MOST_WEIGHT = INT_MAX / OBSTACLE_KIND_COUNT };
    int total = 0;

    for (int kind = 0; kind < OBSTACLE_KIND_COUNT; kind++) {
        if (!error_unless_within(error, "", weights[kind], 0, MOST_WEIGHT))
            return error_prefix(error, "weights[%d]", kind);
        total += weights[kind];
    }
    return error_unless(error, "weights", total > 0, "not all be 0");
}

/* The sky must carry the largest obstacle past the safety area within COURSE_PASSING_TICKS. */
static bool validate_scroll(const CourseRules *rules, Error *error)
{
    enum { FASTEST = SKY_WIDTH / 4, LONGEST_RAMP = 1 << 30, TICKS = COURSE_PASSING_TICKS + 1 };
    const Scroll *scroll = &rules->scroll;
    Fixed reach = obstacle_most_reach(rules->most_size, TICKS) + ROCKET_RADIUS + rules->margin;
    Fixed slowest = reach / TICKS + 1;

    return error_unless_within(error, "scroll.first", scroll->first, slowest, FASTEST) &&
           error_unless_within(error, "scroll.last", scroll->last, slowest, FASTEST) &&
           error_unless_within(error, "scroll.ramp_ticks", scroll->ramp_ticks,
                               scroll->first != scroll->last, LONGEST_RAMP);
}

bool course_validate(const CourseRules *rules, int ticks, Error *error)
{
    enum { HALF_THE_SKY = SKY_HEIGHT / 2 - FIXED_ONE };

    return error_unless_within(error, "mode", (int)rules->mode, COURSE_PATH, COURSE_STEADY) &&
           error_unless_within(error, "least_size", rules->least_size, FIXED_ONE, HALF_THE_SKY) &&
           error_unless_within(error, "most_size", rules->most_size, rules->least_size,
                               HALF_THE_SKY) &&
           error_unless_within(error, "margin", rules->margin, 0, HALF_THE_SKY) &&
           validate_scroll(rules, error) &&
           error_unless_within(error, "first_gap", rules->first_gap, 1, STRETCH_MOST_TICKS) &&
           (rules->mode == COURSE_STEADY ||
            error_unless_within(error, "last_gap", rules->last_gap, 1, STRETCH_MOST_TICKS)) &&
           validate_weights(rules->weights, error) &&
           error_unless_within(error, "volley_percent", rules->volley_percent, 0, 100) &&
           error_unless_within(error, "ticks", ticks, STRETCH_LEAST_TICKS, STRETCH_MOST_TICKS);
}

void safety_path_begin(Course *course, const CourseRules *rules)
{
    /* Late enough that the first obstacle starts off the screen. */
    enum { APPROACH = SKY_WIDTH - ROCKET_X + OBSTACLE_MOST_REACH };

    *course = (Course){
        .mode = rules->mode,
        .scroll = rules->scroll,
        .margin = rules->margin,
        .next_tick = APPROACH / int_max(rules->scroll.first, 1) + 1,
        .next_id = 1,
        .route.start = rocket_at_launch(),
    };
}

bool safety_path_lay(Course *course, const CourseRules *rules, int ticks, Random *random,
                     const SafetyListener *listener)
{
    CourseRules flown = *rules; /* a course keeps these as they were when it was begun */
    Error unread;

    flown.mode = course->mode;
    flown.scroll = course->scroll;
    flown.margin = course->margin;
    if (!course_validate(&flown, ticks, &unread) || !fits(course, ticks, STRETCH_MOST_TICKS))
        return false;

    Sky sky = {course, rules};
    SafetyRules general = {
        .world = world_of(&sky, course->mode),
        .mode = course->mode,
        .calm_ticks = course->next_tick,
        .first_gap = rules->first_gap,
        .last_gap = rules->last_gap,
        .ramp_ticks = rules->scroll.ramp_ticks,
        .least_gap = course->mode == COURSE_PATH ? PATH_LEAST_GAP : STEADY_LEAST_GAP,
        .volley_percent = rules->volley_percent,
        .unguarded = rules->unguarded,
    };
    SafetyMoment moments[MOST_MOMENTS];
    SafetyCourse laid = unpack(course, moments);
    SafetyListener relayed = {relay_step, &(Relay){course, &laid, listener}};
    const Course before = *course;

    course->ticks += ticks;
    if (!safety_path_extend(&laid, &general, course->ticks - laid.ticks, random,
                            listener ? &relayed : NULL, &unread)) {
        *course = before;
        return false;
    }
    pack(course, &laid);
    return true;
}
