/* The bit arithmetic, against the same questions asked one panel at a time. */
#include "support/check.h"

#include "techniques/panel_set.h"

enum { SETS = 200, PANELS = PANEL_SET_SIDE * PANEL_SET_SIDE };

static Panel panel_of(int index)
{
    return (Panel){index % PANEL_SET_SIDE, index / PANEL_SET_SIDE};
}

/* From nearly empty to nearly full, out to the last row and column. */
static PanelSet sample(int number)
{
    Random random = random_stream("panel set", "test", number);
    PanelSet set = panel_set_empty(PANEL_SET_SIDE);

    for (int i = 0; i < PANELS; i++) {
        if (random_below(&random, SETS) <= number)
            panel_set_add(&set, panel_of(i));
    }
    return set;
}

/* So many panels ahead of `at`, and so many to the right. */
static bool has(const PanelSet *set, Panel at, Direction way, int ahead, int right)
{
    at = panel_along(panel_along(at, way, ahead), direction_turned(way, 1), right);
    return box_holds((Box){0, 0, PANEL_SET_SIDE, PANEL_SET_SIDE}, at) && panel_set_has(set, at);
}

static bool has_three_abreast(const PanelSet *set, Panel at, Direction way, int ahead)
{
    return has(set, at, way, ahead, -1) && has(set, at, way, ahead, 0) &&
           has(set, at, way, ahead, 1);
}

TEST(cores_narrows_and_pinches_are_as_described)
{
    for (int number = 0; number < SETS; number++) {
        PanelSet set = sample(number);
        PanelSet cores = panel_set_cores(&set);
        PanelSet narrows = panel_set_narrows(&set);
        PanelSet pinches = panel_set_pinches(&set);

        for (int i = 0; i < PANELS; i++) {
            Panel at = panel_of(i);
            bool core = true;
            bool narrow = false;
            bool pinch = false;

            for (Direction way = 0; way < DIRECTION_COUNT; way++) {
                bool backed = has_three_abreast(&set, at, way, 0) && !has(&set, at, way, -1, 0);

                core &= panel_set_has(&set, at) && has_three_abreast(&set, at, way, 1);
                narrow |= backed && !has(&set, at, way, 1, 0);
                pinch |= backed && has_three_abreast(&set, at, way, 1) && !has(&set, at, way, 2, 0);
            }
            assert_int_equal(panel_set_has(&cores, at), core);
            assert_int_equal(panel_set_has(&narrows, at), narrow);
            assert_int_equal(panel_set_has(&pinches, at), pinch);
        }
    }
}

TEST(no_member_is_nearer_than_the_nearest)
{
    for (int number = 0; number < SETS; number++) {
        PanelSet set = sample(number / 10);
        Panel to = panel_of(number * 37 % PANELS);
        Panel nearest = to;

        assert_true(panel_set_nearest(&set, to, &nearest));
        assert_true(panel_set_has(&set, nearest));
        for (int i = 0; i < PANELS; i++) {
            if (panel_set_has(&set, panel_of(i)))
                assert_true(panel_steps(panel_of(i), to) >= panel_steps(nearest, to));
        }
    }
}

TEST(an_empty_set_has_nothing_to_find)
{
    PanelSet set = panel_set_empty(5);
    Random random = {0};
    Panel found = {7, 7};

    assert_false(panel_set_first(&set, &found));
    assert_false(panel_set_nearest(&set, (Panel){1, 1}, &found));
    assert_false(panel_set_draw(&set, &random, &found));
    assert_panel(found, 7, 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cores_narrows_and_pinches_are_as_described),
        cmocka_unit_test(no_member_is_nearer_than_the_nearest),
        cmocka_unit_test(an_empty_set_has_nothing_to_find),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
