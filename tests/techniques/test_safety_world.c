/* The safety path in worlds other than the rocket's. */
#include "base/number.h"
#include "support/check.h"
#include "support/worlds.h"

enum { TICKS = 1500, MOST_OBSTACLES = 2000 };

typedef struct {
    Toy toy;
    SafetyRules rules;
    SafetyCourse course;
    SafetyMoment route[4 * TICKS + 1];
    Obstacle obstacles[MOST_OBSTACLES];
    Random random;
    Error error;
} Bench;

static Bench *bench_of(CourseMode mode, int seed)
{
    static Bench bench;

    bench.toy = TOY_BIRD;
    bench.rules = toy_rules(&bench.toy);
    bench.rules.mode = mode;
    bench.course = (SafetyCourse){bench.route, COUNT_OF(bench.route), bench.obstacles,
                                  .obstacle_room = MOST_OBSTACLES};
    bench.random = random_stream("test", "world", seed);
    return &bench;
}

static bool extend(Bench *bench, int ticks)
{
    return safety_path_extend(&bench->course, &bench->rules, ticks, &bench->random, NULL,
                              &bench->error);
}

static void assert_extends(Bench *bench, int ticks)
{
    int end = bench->course.ticks + ticks;

    if (!extend(bench, ticks) || !toy_check(&bench->rules, &bench->course, &bench->error))
        fail_msg("%s", bench->error.message);
    assert_int_equal(bench->course.ticks, end);
}

static void assert_refused(Bench *bench, const char *message)
{
    assert_false(extend(bench, TICKS));
    assert_contains(bench->error.message, message);
    assert_int_equal(bench->course.ticks, 0);
    assert_int_equal(bench->course.obstacle_count, 0);
}

TEST(a_bird_stays_off_the_ground_and_no_lane_is_free)
{
    for (int seed = 0; seed < 40; seed++) {
        Bench *bench = bench_of(seed % 2 ? COURSE_STEADY : COURSE_PATH, seed);

        assert_extends(bench, TICKS);
        assert_false(bench->course.free_lane);
        assert_true(bench->course.obstacle_count > 10);
    }
}

TEST(without_the_guard_it_is_hit)
{
    Bench *bench = bench_of(COURSE_PATH, 1);

    bench->rules.unguarded = true;
    assert_true(extend(bench, TICKS));
    assert_false(toy_check(&bench->rules, &bench->course, &bench->error));
    assert_contains(bench->error.message, "hit");
}

/* A stretch often ends in a dive that no flap can save, which the next one has to take back. */
TEST(an_endless_course_runs_on_in_the_same_room)
{
    for (CourseMode mode = 0; mode < COURSE_MODE_COUNT; mode++) {
        Bench *bench = bench_of(mode, 2);

        bench->rules.lanes_allowed = true;
        for (int stretch = 0; stretch < 300; stretch++) {
            assert_extends(bench, 300);
            safety_path_forget(&bench->course, &bench->rules, bench->course.ticks - 400);
        }
        assert_in_range(bench->course.first_tick, 90000 - 450, 90000 - 400);
        assert_in_range(bench->course.obstacle_count, 1, 30);
    }
}

TEST(a_search_can_be_longer_than_the_stack_holds)
{
    assert_extends(bench_of(COURSE_STEADY, 3), 4 * TICKS);
}

/* Clear of the flyer 10 ticks after T, and back on it after 30. */
static Shape pose_boomerang(const void *context, const Obstacle *obstacle, int tick)
{
    int since = tick - obstacle->level_tick;
    int x = since < 15 ? -since : since - 30;

    (void)context;
    return shape_circle((Vector){x * 8 * FIXED_ONE, obstacle->y}, obstacle->size);
}

TEST(an_obstacle_that_comes_back_is_checked_both_times)
{
    for (int seed = 0; seed < 10; seed++) {
        Bench *bench = bench_of(COURSE_PATH, seed);

        bench->rules.world.pose = pose_boomerang;
        bench->rules.world.passing_ticks = 45;
        assert_extends(bench, TICKS);
    }
}

TEST(a_lane_that_cannot_be_closed_is_owned_up_to)
{
    Bench *bench = bench_of(COURSE_PATH, 4);

    bench->course.obstacle_room = 1;
    assert_extends(bench, 200);
    assert_true(bench->course.free_lane);
}

TEST(a_world_that_cannot_be_flown_is_refused)
{
    for (CourseMode mode = 0; mode < COURSE_MODE_COUNT; mode++) {
        Bench *bench = bench_of(mode, 5);

        bench->toy.flap = 2 * FIXED_ONE;
        assert_refused(bench, "world.is_fatal must leave a way to survive");
    }

    Bench *bench = bench_of(COURSE_STEADY, 5);

    bench->toy.size = bench->toy.height;
    bench->rules = toy_rules(&bench->toy);
    bench->rules.mode = COURSE_STEADY;
    assert_refused(bench, "world.draw must give obstacles that can be dodged");
}

#define ASSERT_NAMED(field, value)                                                                 \
    (bench = bench_of(COURSE_PATH, 6), bench->rules.field = (value),                               \
     assert_refused(bench, #field " must"))

TEST(a_bad_field_is_named)
{
    Bench *bench;

    ASSERT_NAMED(world.height, 0);
    ASSERT_NAMED(world.x, INT32_MIN);
    ASSERT_NAMED(world.radius, 0);
    ASSERT_NAMED(world.margin, -1);
    ASSERT_NAMED(world.start.y, -1);
    ASSERT_NAMED(world.start, (SafetyBody){0});
    ASSERT_NAMED(world.input_count, 0);
    ASSERT_NAMED(world.least_hold, 0);
    ASSERT_NAMED(world.most_hold, 1);
    ASSERT_NAMED(world.passing_ticks, 2);
    ASSERT_NAMED(world.step, NULL);
    ASSERT_NAMED(world.draw, NULL);
    ASSERT_NAMED(world.pose, NULL);
    ASSERT_NAMED(mode, COURSE_MODE_COUNT);
    ASSERT_NAMED(calm_ticks, -1);
    ASSERT_NAMED(first_gap, 0);
    ASSERT_NAMED(last_gap, 0);
    ASSERT_NAMED(least_gap, -1);
    ASSERT_NAMED(ramp_ticks, -1);
    ASSERT_NAMED(volley_percent, 101);

    bench = bench_of(COURSE_PATH, 6);
    bench->course.route_room = TICKS;
    assert_refused(bench, "route_room must be from 1501");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bird_stays_off_the_ground_and_no_lane_is_free),
        cmocka_unit_test(without_the_guard_it_is_hit),
        cmocka_unit_test(an_endless_course_runs_on_in_the_same_room),
        cmocka_unit_test(a_search_can_be_longer_than_the_stack_holds),
        cmocka_unit_test(an_obstacle_that_comes_back_is_checked_both_times),
        cmocka_unit_test(a_lane_that_cannot_be_closed_is_owned_up_to),
        cmocka_unit_test(a_world_that_cannot_be_flown_is_refused),
        cmocka_unit_test(a_bad_field_is_named),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
