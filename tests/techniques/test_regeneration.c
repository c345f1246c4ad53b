#include "support/check.h"

#include "base/random.h"
#include "techniques/regeneration.h"

/* The light is a square round the player, which no wall stops. */
typedef struct {
    RegenerationWatch watch;
    int light;
} Walker;

static const Box AREA = {0, 0, 17, 13};

static bool any_lit(const void *context, Box area)
{
    const Walker *walker = context;
    Box lit = box_overlap(box_around(walker->watch.player, walker->light), area);

    return lit.width > 0 && lit.height > 0;
}

static const RegenerationWatch *stand(Walker *walker, int x, int y, int light)
{
    *walker = (Walker){{{x, y}, REGENERATION_DISTANCE, any_lit, walker, false}, light};
    return &walker->watch;
}

TEST(an_area_goes_round_once_for_each_visit)
{
    AreaStatus here = AREA_GENERATED;
    AreaStatus there = AREA_OCCUPIED;
    Walker walker;
    const RegenerationWatch *far_off = stand(&walker, 40, 6, 2);

    assert_int_equal(regeneration_wait(here, AREA, far_off), WAIT_FOR_VISIT);
    regeneration_cross(&there, &here);
    assert_int_equal(here, 0);
    assert_int_equal(regeneration_wait(here, AREA, far_off), WAIT_FOR_LEAVING);
    regeneration_cross(&here, &there);
    assert_int_equal(here, 1);
    assert_true(regeneration_claim(&here, AREA, far_off));
    assert_int_equal(here, -1);
    assert_false(regeneration_claim(&here, AREA, far_off));
}

TEST(distance_is_the_larger_of_x_and_y)
{
    Walker walker;

    assert_int_equal(regeneration_wait(1, AREA, stand(&walker, 19, 6, 0)), WAIT_FOR_DISTANCE);
    assert_int_equal(regeneration_wait(1, AREA, stand(&walker, 19, 15, 0)), WAIT_FOR_DISTANCE);
    assert_int_equal(regeneration_wait(1, AREA, stand(&walker, 20, 6, 0)), WAIT_FOR_NOTHING);
    assert_int_equal(regeneration_wait(1, AREA, stand(&walker, 3, -4, 0)), WAIT_FOR_NOTHING);
}

TEST(one_lit_panel_holds_an_area)
{
    Walker walker;

    assert_int_equal(regeneration_wait(1, AREA, stand(&walker, 23, 19, 7)), WAIT_FOR_DARK);
    assert_int_equal(regeneration_wait(1, AREA, stand(&walker, 23, 19, 6)), WAIT_FOR_NOTHING);
}

TEST(unguarded_an_area_is_due_as_soon_as_it_is_left)
{
    Walker walker;

    stand(&walker, 17, 6, 7);
    walker.watch.unguarded = true;
    assert_int_equal(regeneration_wait(AREA_LEFT, AREA, &walker.watch), WAIT_FOR_NOTHING);
    assert_int_equal(regeneration_wait(AREA_OCCUPIED, AREA, &walker.watch), WAIT_FOR_LEAVING);
}

/* Along a row of areas 9 wide, against a model that knows only columns and who has been where. */
TEST(on_a_random_walk_an_area_is_claimed_exactly_when_it_should_be)
{
    enum { AREAS = 4, WIDTH = 9 };
    Random random = random_stream("walk", "test", 0);
    AreaStatus status[AREAS] = {0, -1, -1, -1};
    bool visited[AREAS] = {true};
    int claims = 0;

    for (int turn = 0, x = 0; turn < 20000; turn++) {
        int from = x / WIDTH;
        int light = random_below(&random, 8);
        Walker walker;

        x = int_clamp(x + random_between(&random, -1, 1), 0, AREAS * WIDTH - 1);
        visited[x / WIDTH] = true;
        if (x / WIDTH != from)
            regeneration_cross(&status[from], &status[x / WIDTH]);
        for (int i = 0; i < AREAS; i++) {
            int gap = int_max(i * WIDTH - x, x - (i * WIDTH + WIDTH - 1));
            bool due = visited[i] && gap >= 4 && gap > light;

            assert_int_equal(regeneration_claim(&status[i], (Box){i * WIDTH, 0, WIDTH, 5},
                                                stand(&walker, x, 2, light)),
                             due);
            visited[i] &= !due;
            claims += due;
        }
    }
    assert_true(claims > 100);
}

TEST(with_no_light_distance_alone_counts)
{
    RegenerationWatch watch = {{19, 6}, .distance = REGENERATION_DISTANCE};

    assert_int_equal(regeneration_wait(AREA_LEFT, AREA, &watch), WAIT_FOR_DISTANCE);
    watch.player.x++;
    assert_int_equal(regeneration_wait(AREA_LEFT, AREA, &watch), WAIT_FOR_NOTHING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_area_goes_round_once_for_each_visit),
        cmocka_unit_test(distance_is_the_larger_of_x_and_y),
        cmocka_unit_test(one_lit_panel_holds_an_area),
        cmocka_unit_test(unguarded_an_area_is_due_as_soon_as_it_is_left),
        cmocka_unit_test(on_a_random_walk_an_area_is_claimed_exactly_when_it_should_be),
        cmocka_unit_test(with_no_light_distance_alone_counts),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
