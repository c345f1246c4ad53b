/* The safety path and its parts: worked examples, then properties against the flight check. */
#include <string.h>

#include "base/number.h"
#include "support/check.h"
#include "techniques/route_search.h"
#include "verify/flight.h"
#include "verify/flight_shadow.h"

#define PX(pixels) ((Fixed)((pixels)*FIXED_ONE))

static const Scroll EVEN = {PX(4), PX(4), 1};

static const CourseRules MIXED = {
    .scroll = {PX(3), PX(4), STRETCH_LEAST_TICKS},
    .first_gap = 24,
    .last_gap = 8,
    .weights = {1, 1, 1, 1},
    .least_size = PX(12),
    .most_size = PX(32),
    .margin = PX(10),
};

static Rocket held(Rocket rocket, Steer steer, int ticks)
{
    while (ticks-- > 0)
        rocket = rocket_step(rocket, steer);
    return rocket;
}

static void lay(Course *course, const CourseRules *rules, int seed, const SafetyListener *listener)
{
    Random random = random_stream("test", "course", seed);

    safety_path_begin(course, rules);
    safety_path_lay(course, rules, STRETCH_LEAST_TICKS, &random, listener);
}

TEST(the_rocket_gathers_speed_and_glides_to_rest)
{
    /* A quarter of a pixel more each tick: 0.25 + 0.5 + ... + 3 is 19.5. */
    Rocket diving = held(rocket_at_launch(), STEER_DOWN, 12);
    Rocket resting = held(diving, STEER_COAST, 24);

    assert_int_equal(diving.y, PX(180 + 19.5));
    assert_int_equal(diving.speed, PX(3));
    assert_int_equal(held(diving, STEER_DOWN, 10).y, PX(199.5 + 30));
    assert_int_equal(resting.y, PX(199.5 + 34.5));
    assert_int_equal(resting.speed, 0);
}

TEST(the_edges_stop_the_rocket)
{
    Rocket top = held(rocket_at_launch(), STEER_UP, 100);

    assert_int_equal(top.y, PX(6));
    assert_int_equal(top.speed, 0);
    assert_int_equal(held(top, STEER_DOWN, 200).y, PX(354));
}

TEST(a_route_flies_the_same_once_its_past_is_dropped)
{
    Route route = {.start = rocket_at_launch()};

    route_add(&route, STEER_DOWN, 12);
    route_add(&route, STEER_COAST, 24);
    assert_int_equal(route_steer(&route, 12), STEER_DOWN);
    assert_int_equal(route_steer(&route, 13), STEER_COAST);
    route_drop_before(&route, 20);
    assert_int_equal(route.start_tick, 12);
    assert_int_equal(route_end_tick(&route), 36);
    assert_int_equal(route_rocket(&route, 36).y, PX(234));
}

static void assert_circle(const Obstacle *obstacle, int tick, int x, int y, int radius)
{
    Shape pose = obstacle_pose(obstacle, &EVEN, tick);

    assert_int_equal(pose.centre.x, PX(x));
    assert_int_equal(pose.centre.y, PX(y));
    assert_int_equal(pose.radius, PX(radius));
}

/* Stored flights rest on these. */
TEST(each_kind_has_its_pose)
{
    Obstacle still = {1, OBSTACLE_STILL, 100, PX(50), PX(20), 0, 0, 0};
    Obstacle ball = {2, OBSTACLE_BOUNCING, 100, PX(50), PX(20), PX(1), PX(1), 0};
    Obstacle ghost = {3, OBSTACLE_SHRINKING, 100, PX(50), PX(20), 0, PX(0.25), 0};
    Obstacle beam = {4, OBSTACLE_ROTATING, 100, PX(50), PX(20), 0, FULL_TURN / 256, 0};

    assert_circle(&still, 100, 96, 50, 20);
    assert_circle(&still, 60, 256, 50, 20);
    assert_circle(&ball, 70, 246, 20, 20); /* against the top edge */
    assert_circle(&ball, 60, 296, 30, 20);
    assert_circle(&ghost, 60, 256, 50, 30);
    assert_circle(&ghost, 200, -304, 50, 3);

    Shape level = obstacle_pose(&beam, &EVEN, 100);
    Shape upright = obstacle_pose(&beam, &EVEN, 36);

    assert_memory_equal(&((Bounds){PX(66), PX(45), PX(126), PX(55)}),
                        (Bounds[]){shape_bounds(&level)}, sizeof(Bounds));
    assert_memory_equal(&((Bounds){PX(347), PX(20), PX(357), PX(80)}),
                        (Bounds[]){shape_bounds(&upright)}, sizeof(Bounds));
}

TEST(the_sky_speeds_up_to_its_cap)
{
    Scroll scroll = {PX(2), PX(6), 100};

    assert_int_equal(scroll_speed(&scroll, 50), PX(4));
    assert_int_equal(scroll_speed(&scroll, 5000), PX(6));
    assert_int_equal(scroll_distance(&scroll, 100), PX(400));
    assert_int_equal(scroll_distance(&scroll, 110), PX(460));
}

TEST(shapes_are_exact_where_their_bounds_overlap)
{
    Shape circle = shape_circle((Vector){0, 0}, PX(5));
    Shape beam = shape_rectangle((Vector){0, 0}, PX(30), PX(2), FULL_TURN / 8);

    assert_true(shape_touches_box(&circle, (Bounds){PX(3), PX(4), PX(9), PX(9)}));
    assert_false(shape_touches_box(&circle, (Bounds){PX(4), PX(4), PX(9), PX(9)}));
    assert_true(shape_touches_box(&beam, (Bounds){PX(10), PX(10), PX(20), PX(20)}));
    assert_false(shape_touches_box(&beam, (Bounds){PX(10), PX(-20), PX(20), PX(0)}));
    /* No corner of either lies inside the other. */
    assert_true(shape_touches_box(&beam, (Bounds){PX(-50), PX(-1), PX(50), PX(1)}));
}

TEST(collision_agrees_with_the_checkers_own)
{
    enum { ROUNDING = 4 };
    Random random = {1};
    int touches = 0;

    for (int i = 0; i < 100000; i++) {
        Fixed size = random_between(&random, OBSTACLE_LEAST_SIZE, OBSTACLE_MOST_SIZE);
        Obstacle obstacle = obstacle_draw(&random, i % OBSTACLE_KIND_COUNT, size, 100);
        int tick = random_between(&random, 85, 115);
        Vector rocket = {ROCKET_X, obstacle.y + random_between(&random, -2 * size, 2 * size)};
        Shape pose = obstacle_pose(&obstacle, &EVEN, tick);
        FlightShadow shadow = flight_shadow(&obstacle, &EVEN, tick);

        if (rocket.y >= shadow.top && rocket.y <= shadow.bottom) {
            assert_true(shape_touches_disc(&pose, rocket, ROCKET_RADIUS + ROUNDING));
            touches++;
        } else {
            assert_false(shape_touches_disc(&pose, rocket, ROCKET_RADIUS - ROUNDING));
        }
    }
    assert_in_range(touches, 10000, 90000);
}

TEST(nothing_is_within_reach_outside_its_passing)
{
    enum { T = 500, REACH = ROCKET_RADIUS + COURSE_MOST_MARGIN };
    const Scroll slowest = {SCROLL_SLOWEST, SCROLL_SLOWEST, 1};
    Random random = {2};

    for (int i = 0; i < 2000; i++) {
        Obstacle obstacle = obstacle_draw(&random, i % OBSTACLE_KIND_COUNT, OBSTACLE_MOST_SIZE, T);
        TickSpan passing = obstacle_passing(&obstacle, &slowest, REACH);

        assert_in_range(passing.first, T - COURSE_PASSING_TICKS, T);
        assert_in_range(passing.last, T, T + COURSE_PASSING_TICKS);
        for (int tick = T - 200; tick <= T + 200; tick++) {
            Shape pose = obstacle_pose(&obstacle, &slowest, tick);
            Bounds bounds = shape_bounds(&pose);

            if (bounds.left <= ROCKET_X + REACH && bounds.right >= ROCKET_X - REACH)
                assert_in_range(tick, passing.first, passing.last);
        }
    }
}

static Course course_with_wall(int circles)
{
    Course course = {.scroll = EVEN, .margin = PX(4), .ticks = 300};

    course.route.start = rocket_at_launch();
    for (int i = 0; i < circles; i++)
        course.obstacles[course.obstacle_count++] =
            (Obstacle){i + 1, OBSTACLE_STILL, 200, PX(30 + 60 * i), PX(30), 0, 0, 0};
    return course;
}

TEST(the_search_finds_the_gap_in_a_wall_or_says_that_there_is_none)
{
    Course open = course_with_wall(5);
    Course shut = course_with_wall(6);

    assert_true(route_search(&open));
    assert_int_equal(route_end_tick(&open.route), 300);
    assert_in_range(route_rocket(&open.route, 200).y, PX(310), PX(354));
    assert_false(route_search(&shut));
    assert_int_equal(shut.route.hold_count, 0);
}

typedef struct {
    int kept, rejected_at_t, rejected_round_t;
    SafetyStep last_check;
} Heard;

static void hear(void *context, const SafetyStep *step)
{
    Heard *heard = context;

    if (step->kind == SAFETY_DRAWING)
        *heard = (Heard){0};
    if (step->kind == SAFETY_CHECKED)
        heard->last_check = *step;
    if (step->kind == SAFETY_KEPT) {
        assert_false(heard->last_check.touches);
        heard->kept++;
    }
    if (step->kind == SAFETY_REJECTED) {
        assert_true(heard->last_check.touches);
        assert_int_equal(heard->last_check.tick, step->tick);
        heard->rejected_at_t += step->tick == step->obstacle.level_tick;
        heard->rejected_round_t += step->tick != step->obstacle.level_tick;
    }
}

TEST(the_listener_hears_each_verdict_and_changes_nothing)
{
    Heard heard;
    Course course;
    Course unheard;

    lay(&course, &MIXED, 1, &(SafetyListener){hear, &heard});
    lay(&unheard, &MIXED, 1, NULL);
    assert_memory_equal(&course, &unheard, sizeof course);
    assert_int_equal(heard.kept, course.obstacle_count);
    assert_true(heard.rejected_at_t > 0);
    assert_true(heard.rejected_round_t > 0); /* so checking T alone would not have done */
}

static CourseRules any_rules(Random *random, CourseMode mode)
{
    int least_gap = mode == COURSE_STEADY ? STEADY_LEAST_GAP : PATH_LEAST_GAP;
    CourseRules rules = {.mode = mode, .scroll.ramp_ticks = STRETCH_LEAST_TICKS};

    rules.scroll.first = random_between(random, SCROLL_SLOWEST, SCROLL_FASTEST);
    rules.scroll.last = random_between(random, rules.scroll.first, SCROLL_FASTEST);
    rules.first_gap = random_between(random, least_gap, COURSE_MOST_GAP);
    rules.last_gap = random_between(random, least_gap, COURSE_MOST_GAP);
    for (int i = 0; i < 3; i++)
        rules.weights[random_below(random, OBSTACLE_KIND_COUNT)]++;
    rules.least_size = random_between(random, OBSTACLE_LEAST_SIZE, OBSTACLE_MOST_SIZE);
    rules.most_size = random_between(random, rules.least_size, OBSTACLE_MOST_SIZE);
    rules.margin = random_between(random, PX(1), COURSE_MOST_MARGIN);
    rules.volley_percent = random_below(random, 30);
    return rules;
}

TEST(any_rules_within_the_limits_keep_the_promise)
{
    Random random = {3};

    for (int seed = 0; seed < 200; seed++) {
        CourseRules rules = any_rules(&random, seed % 4 ? COURSE_PATH : COURSE_STEADY);
        Flight flight;

        lay(&flight.course, &rules, seed, NULL);
        assert_int_equal(verify_flight(&flight).fault, FLIGHT_FAIR);
    }
}

TEST(a_steady_sky_too_full_to_fly_is_thinned_until_it_can_be)
{
    CourseRules rules = {COURSE_STEADY,
                         {SCROLL_SLOWEST, SCROLL_SLOWEST, 1},
                         STEADY_LEAST_GAP,
                         STEADY_LEAST_GAP,
                         {1},
                         OBSTACLE_MOST_SIZE,
                         OBSTACLE_MOST_SIZE,
                         .margin = COURSE_MOST_MARGIN};
    Flight flight;
    const Obstacle *obstacles = flight.course.obstacles;

    lay(&flight.course, &rules, 1, NULL);
    assert_int_equal(verify_flight(&flight).fault, FLIGHT_FAIR);
    assert_true(obstacles[1].level_tick - obstacles[0].level_tick > STEADY_LEAST_GAP);
}

TEST(a_constant_speed_needs_no_ramp)
{
    for (CourseMode mode = 0; mode < COURSE_MODE_COUNT; mode++) {
        CourseRules rules = MIXED;
        Flight flight;

        rules.mode = mode;
        rules.scroll = (Scroll){PX(4), PX(4), 0};
        lay(&flight.course, &rules, 1, NULL);
        assert_int_equal(flight.course.ticks, STRETCH_LEAST_TICKS);
        assert_int_equal(verify_flight(&flight).fault, FLIGHT_FAIR);
        assert_int_equal(scroll_speed(&rules.scroll, 50), PX(4));
    }
}

static void assert_invalid(const CourseRules *rules, int ticks, const char *message)
{
    Course course;
    Error error;

    safety_path_begin(&course, rules);

    const Course before = course;

    assert_false(safety_path_lay(&course, rules, ticks, &(Random){1}, NULL));
    assert_memory_equal(&course, &before, sizeof course);
    assert_false(course_validate(rules, ticks, &error));
    assert_contains(error.message, message);
}

#define ASSERT_NAMED(field, value)                                                                 \
    (rules = MIXED, rules.field = (value),                                                         \
     assert_invalid(&rules, STRETCH_LEAST_TICKS, #field " must"))

TEST(a_bad_field_is_named_and_nothing_is_laid)
{
    CourseRules rules;

    ASSERT_NAMED(mode, COURSE_MODE_COUNT);
    ASSERT_NAMED(scroll.first, 0);
    ASSERT_NAMED(scroll.first, PX(0.25));
    ASSERT_NAMED(scroll.last, INT32_MAX);
    ASSERT_NAMED(scroll.ramp_ticks, 0);
    ASSERT_NAMED(first_gap, 0);
    ASSERT_NAMED(last_gap, 0);
    ASSERT_NAMED(weights[2], -1);
    ASSERT_NAMED(least_size, 0);
    ASSERT_NAMED(most_size, PX(480));
    ASSERT_NAMED(most_size, PX(11));
    ASSERT_NAMED(margin, -1);
    ASSERT_NAMED(volley_percent, 101);
    assert_invalid(&MIXED, 10, "ticks must be from 1200 to 3600, not 10");
    rules = MIXED;
    memset(rules.weights, 0, sizeof rules.weights);
    assert_invalid(&rules, STRETCH_LEAST_TICKS, "weights must not all be 0");
}

TEST(a_stretch_that_does_not_fit_is_not_laid)
{
    Course course;

    lay(&course, &MIXED, 1, NULL);
    assert_false(safety_path_lay(&course, &MIXED, STRETCH_MOST_TICKS, &(Random){1}, NULL));
    assert_int_equal(course.ticks, STRETCH_LEAST_TICKS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rocket_gathers_speed_and_glides_to_rest),
        cmocka_unit_test(the_edges_stop_the_rocket),
        cmocka_unit_test(a_route_flies_the_same_once_its_past_is_dropped),
        cmocka_unit_test(each_kind_has_its_pose),
        cmocka_unit_test(the_sky_speeds_up_to_its_cap),
        cmocka_unit_test(shapes_are_exact_where_their_bounds_overlap),
        cmocka_unit_test(collision_agrees_with_the_checkers_own),
        cmocka_unit_test(nothing_is_within_reach_outside_its_passing),
        cmocka_unit_test(the_search_finds_the_gap_in_a_wall_or_says_that_there_is_none),
        cmocka_unit_test(the_listener_hears_each_verdict_and_changes_nothing),
        cmocka_unit_test(any_rules_within_the_limits_keep_the_promise),
        cmocka_unit_test(a_steady_sky_too_full_to_fly_is_thinned_until_it_can_be),
        cmocka_unit_test(a_constant_speed_needs_no_ramp),
        cmocka_unit_test(a_bad_field_is_named_and_nothing_is_laid),
        cmocka_unit_test(a_stretch_that_does_not_fit_is_not_laid),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
