/* The game's own flights, from levels/flights.json: promise 4, the scoring, and the pilot. */
#include <stdio.h>

#include "bot/pilot.h"
#include "support/check.h"
#include "support/games.h"
#include "verify/flight.h"
#include "verify/flight_reach.h"

enum { MIDDLE = SKY_HEIGHT / 2, SIZE = 20 * FIXED_ONE };

static const FlightTable *table(void)
{
    return &test_content()->flights;
}

static Flight flight_in(CourseMode mode, int seed, int stage, bool guards)
{
    char text[16];
    Flight flight;

    snprintf(text, sizeof text, "%d", seed);
    flight_begin(&flight, table(), (FlightPlan){text, stage, mode, guards}, NULL);
    return flight;
}

static Flight usual_flight(int seed, int stage, bool guards)
{
    return flight_in(flight_usual_mode(table(), stage), seed, stage, guards);
}

/* A stage with nothing in it, whose route coasts along the middle. */
static Flight empty_flight(void)
{
    Flight flight = {.stage = 1, .rocket = rocket_at_launch()};

    flight.course = (Course){.scroll = {4 * FIXED_ONE, 4 * FIXED_ONE, 1}, .ticks = 400};
    flight.course.route.start = flight.rocket;
    route_add(&flight.course.route, STEER_COAST, 200);
    route_add(&flight.course.route, STEER_COAST, 200);
    return flight;
}

static void add_circle(Flight *flight, int level_tick, Fixed y)
{
    int id = ++flight->course.obstacle_count;

    flight->course.obstacles[id - 1] = (Obstacle){id, OBSTACLE_STILL, level_tick, y, .size = SIZE};
}

static void coast_to_the_end(Flight *flight)
{
    while (flight->status == FLIGHT_FLYING)
        flight_tick(flight, table(), STEER_COAST);
}

TEST(a_touch_is_a_crash_and_nothing_moves_after_it)
{
    Flight flight = empty_flight();

    add_circle(&flight, 200, MIDDLE);
    coast_to_the_end(&flight);
    assert_int_equal(flight.status, FLIGHT_CRASHED);
    assert_int_equal(flight.tick, 194); /* 24 pixels off, and the two radii make 26 */
    assert_int_equal(flight.near_misses, 0);
    assert_false(flight_tick(&flight, table(), STEER_UP).crashed);
    assert_int_equal(flight.tick, 194);
}

TEST(near_misses_and_pickups_count_once_even_on_a_second_flight)
{
    Flight flight = empty_flight();

    add_circle(&flight, 150, MIDDLE + SIZE + ROCKET_RADIUS + NEAR_MISS_GAP);
    add_circle(&flight, 200, MIDDLE + SIZE + ROCKET_RADIUS + NEAR_MISS_GAP + 1);
    flight.pickups[0] = (Pickup){PICKUP_WAX, 250, MIDDLE + PICKUP_RADIUS};
    flight.pickups[1] = (Pickup){PICKUP_WAX, 300, MIDDLE + 2 * PICKUP_RADIUS};
    flight.pickup_count = 2;
    for (int i = 0; i < 2; i++) {
        coast_to_the_end(&flight);
        assert_int_equal(flight.status, FLIGHT_FINISHED);
        assert_int_equal(flight.near_misses, 1);
        assert_int_equal(flight.pickups_taken, 1);
        flight_restart(&flight);
    }
}

TEST(the_check_sees_each_way_of_breaking_the_promise)
{
    Flight flight = empty_flight();

    assert_int_equal(verify_flight(&flight).fault, FLIGHT_FREE_LANE);
    add_circle(&flight, 200, MIDDLE);
    assert_int_equal(verify_flight(&flight).fault, FLIGHT_ROUTE_HITS);
    assert_int_equal(verify_flight(&flight).tick, 194);
    flight.course.obstacles[0].level_tick = 41; /* it can touch after 35 ticks */
    assert_int_equal(verify_flight(&flight).fault, FLIGHT_TOO_SUDDEN);
    route_add(&flight.course.route, STEER_UP, 11);
    assert_int_equal(verify_flight(&flight).fault, FLIGHT_HOLD_TOO_SHORT);
}

TEST(a_wall_is_a_dead_end_only_if_it_is_whole)
{
    Flight flight = empty_flight();

    for (Fixed y = SIZE; y < SKY_HEIGHT - SIZE; y += 2 * SIZE)
        add_circle(&flight, 200, y);
    assert_int_equal(flight_dead_end(&flight.course), 0);
    add_circle(&flight, 200, SKY_HEIGHT - SIZE);
    assert_in_range(flight_dead_end(&flight.course), 194, 200);
}

TEST(every_stage_keeps_the_promise_in_both_modes)
{
    for (int seed = 1; seed <= 12; seed++) {
        for (int stage = 1; stage <= FLIGHT_STAGES; stage++) {
            for (CourseMode mode = 0; mode < COURSE_MODE_COUNT; mode++) {
                Flight flight = flight_in(mode, seed, stage, true);

                assert_int_equal(verify_flight(&flight).fault, FLIGHT_FAIR);
                while (flight.status == FLIGHT_FLYING)
                    flight_tick(&flight, table(),
                                route_steer(&flight.course.route, flight.tick + 1));
                assert_int_equal(flight.status, FLIGHT_FINISHED);
                assert_in_range(flight.tick, 20 * TICKS_PER_SECOND, 35 * TICKS_PER_SECOND);
                /* Pickups are bait: none lies on the route. */
                assert_true(flight.pickup_count >= 5);
                assert_int_equal(flight.pickups_taken, 0);
            }
        }
    }
}

TEST(no_stage_is_survived_by_coasting_or_by_hugging_an_edge)
{
    for (int seed = 1; seed <= 10; seed++) {
        for (int stage = 1; stage <= FLIGHT_STAGES; stage++) {
            for (Steer steer = 0; steer < STEER_COUNT; steer++) {
                Flight flight = usual_flight(seed, stage, true);

                while (flight.status == FLIGHT_FLYING)
                    flight_tick(&flight, table(), steer);
                assert_int_equal(flight.status, FLIGHT_CRASHED);
            }
        }
    }
}

TEST(obstacles_come_more_often_as_a_path_stage_goes_on)
{
    for (int stage = 2; stage <= FLIGHT_STAGES; stage++) {
        long early = 0;
        long late = 0;

        for (int seed = 1; seed <= 20; seed++) {
            Flight flight = usual_flight(seed, stage, true);
            int ticks = flight.course.ticks;
            ObstacleRange first = course_near(&flight.course, ticks / 4, ticks / 8);
            ObstacleRange last = course_near(&flight.course, ticks * 5 / 6, ticks / 8);

            early += first.end - first.first;
            late += last.end - last.first;
        }
        if (late <= early * 5 / 4)
            fail_msg("stage %d has %ld obstacles early, and %ld late", stage, early, late);
    }
}

TEST(endless_flights_keep_the_promise_across_their_joins)
{
    for (CourseMode mode = 0; mode < COURSE_MODE_COUNT; mode++) {
        FlightPlan plan = {"attic", FLIGHT_ENDLESS, mode, true};

        assert_int_equal(verify_endless_flight(table(), plan, 600 * TICKS_PER_SECOND).fault,
                         FLIGHT_FAIR);
    }
    FlightPlan unguarded = {"attic", FLIGHT_ENDLESS, COURSE_PATH, false};

    assert_int_equal(verify_endless_flight(table(), unguarded, 600).fault, FLIGHT_ROUTE_HITS);
}

TEST(a_new_stretch_changes_nothing_on_the_screen)
{
    for (CourseMode mode = 0; mode < COURSE_MODE_COUNT; mode++) {
        Flight flight = flight_in(mode, 1, FLIGHT_ENDLESS, true);

        for (int join = 0; join < 30; join++) {
            int tick = flight.course.ticks - STRETCH_NOTICE_TICKS;
            int first_new = flight.course.next_id;
            Rocket before = route_rocket(&flight.course.route, tick);

            flight_lay_ahead(&flight, table(), tick, NULL);
            assert_true(flight.course.next_id > first_new);
            assert_int_equal(route_rocket(&flight.course.route, tick).y, before.y);
            for (int i = 0; i < flight.course.obstacle_count; i++) {
                const Obstacle *obstacle = &flight.course.obstacles[i];
                Shape pose = obstacle_pose(obstacle, &flight.course.scroll, tick);

                assert_false(obstacle->id >= first_new && obstacle_in_view(&pose));
            }
        }
    }
}

TEST(without_the_guard_the_last_stage_often_has_a_dead_end)
{
    int dead_ends = 0;

    for (int seed = 1; seed <= 30; seed++) {
        Flight flight = usual_flight(seed, FLIGHT_STAGES, false);

        assert_int_equal(verify_flight(&flight).fault, FLIGHT_ROUTE_HITS);
        dead_ends += flight_dead_end(&flight.course) > 0;
    }
    assert_in_range(dead_ends, 6, 30);

    Flight guarded = usual_flight(1, FLIGHT_STAGES, true);

    assert_int_equal(flight_dead_end(&guarded.course), 0);
}

TEST(the_pilot_finishes_most_stages_without_seeing_the_route)
{
    enum { SEEDS = 10 };

    for (int stage = 1; stage <= FLIGHT_STAGES; stage++) {
        int finished = 0;
        int pickups = 0;
        int laid = 0;

        for (int seed = 1; seed <= SEEDS; seed++) {
            Flight flight = usual_flight(seed, stage, true);

            flight.course.route.hold_count = 0;
            while (flight.status == FLIGHT_FLYING)
                flight_tick(&flight, table(), pilot_steer(&flight));
            finished += flight.status == FLIGHT_FINISHED;
            pickups += flight.pickups_taken;
            laid += flight.pickup_count;
        }
        assert_in_range(finished, SEEDS * 7 / 10, SEEDS);
        assert_true(pickups >= laid / 3);
    }
}

static int obstacles_within(const Flight *flight, const Pickup *pickup, Fixed reach)
{
    const Course *course = &flight->course;
    Vector centre = flight_pickup_centre(flight, pickup, pickup->level_tick);
    int count = 0;

    for (int i = 0; i < course->obstacle_count; i++) {
        Shape pose = obstacle_pose(&course->obstacles[i], &course->scroll, pickup->level_tick);

        count += shape_touches_disc(&pose, centre, reach);
    }
    return count;
}

TEST(wax_and_hearts_lie_among_more_obstacles_than_score_does)
{
    int laid[PICKUP_KIND_COUNT] = {0};
    int near[PICKUP_KIND_COUNT] = {0};
    FlightTable even = *table();

    even.stages[2].wax_percent = even.stages[2].heart_percent = 33;
    for (char seed[] = "a"; seed[0] <= 'z'; seed[0]++) {
        Flight flight;

        flight_begin(&flight, &even, (FlightPlan){seed, 3, COURSE_PATH, true}, NULL);
        for (const Pickup *each = flight.pickups; each < flight.pickups + flight.pickup_count;
             each++) {
            assert_int_equal(obstacles_within(&flight, each, PICKUP_RADIUS), 0);
            laid[each->kind]++;
            near[each->kind] += obstacles_within(&flight, each, 48 * FIXED_ONE);
        }
    }
    for (PickupKind kind = PICKUP_WAX; kind <= PICKUP_HEART; kind++)
        assert_true(5 * near[kind] * laid[PICKUP_SCORE] > 6 * near[PICKUP_SCORE] * laid[kind]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_touch_is_a_crash_and_nothing_moves_after_it),
        cmocka_unit_test(near_misses_and_pickups_count_once_even_on_a_second_flight),
        cmocka_unit_test(the_check_sees_each_way_of_breaking_the_promise),
        cmocka_unit_test(a_wall_is_a_dead_end_only_if_it_is_whole),
        cmocka_unit_test(every_stage_keeps_the_promise_in_both_modes),
        cmocka_unit_test(no_stage_is_survived_by_coasting_or_by_hugging_an_edge),
        cmocka_unit_test(obstacles_come_more_often_as_a_path_stage_goes_on),
        cmocka_unit_test(endless_flights_keep_the_promise_across_their_joins),
        cmocka_unit_test(a_new_stretch_changes_nothing_on_the_screen),
        cmocka_unit_test(without_the_guard_the_last_stage_often_has_a_dead_end),
        cmocka_unit_test(the_pilot_finishes_most_stages_without_seeing_the_route),
        cmocka_unit_test(wax_and_hearts_lie_among_more_obstacles_than_score_does),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
