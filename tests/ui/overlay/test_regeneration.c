/* The regeneration view and lab, through the commands and notes that a window would give them. */
#include "support/check.h"

#include <stdio.h>

#include "bot/bot.h"
#include "game/model/floor.h"
#include "support/exhibits.h"
#include "support/games.h"
#include "ui/overlay/regeneration/show.h"
#include "ui/overlay/views.h"

static Page page_on_show(const Exhibit *exhibit)
{
    return chronicle_page(&((const Show *)exhibit)->chronicle, exhibit->timeline.step);
}

static void turn_to(void *live, const Area *area)
{
    ((Live *)live)->heard_area = area;
}

static void assert_heard_is_built(const Heard *heard, const Floor *floor)
{
    Grid grid =
        floor_window(floor, floor->terrain, floor_area_box(floor, &floor->areas[heard->area]));

    for (int y = 1; y < grid.height - 1; y++) {
        for (int x = 1; x < grid.width - 1; x++)
            assert_int_equal(panel_set_has(&heard->floor, (Panel){x, y}),
                             *grid_at(grid, (Panel){x, y}) != TERRAIN_WALL);
    }
}

static void watch_regenerations(bool heard)
{
    Game *game = test_run("watched", true);
    Live live = {.game = game, .observer = {turn_to, .context = &live}};
    Exhibit *view = regeneration_view_open(&live);
    Bot *bot = bot_new();
    int replays = 0;

    game->observer = heard ? &live.observer : NULL;
    view->kind->note(view);
    for (int turn = 0; turn < 1000 && game->floor.number < 3; turn++) {
        game_act(game, game->phase == PHASE_ROCKET ? ACTION_SKIP : bot_choose(bot, game));
        view->kind->note(view);
        if (!game_event(game, EVENT_AREA_REGENERATED))
            continue;
        assert_true(view->timeline.playing);
        assert_true(page_on_show(view).heard->is_due);
        press(view, CONTROL_STEP_FORWARD);
        assert_contains(sentence(view), "Corridors come first");
        while (page_on_show(view).heard->step != AREA_STEP_CONTENTS)
            press(view, CONTROL_STEP_FORWARD);
        assert_heard_is_built(page_on_show(view).heard, &game->floor);
        replays++;
    }
    assert_true(replays >= 5);
    bot_free(bot);
    view->kind->free(view);
}

TEST(the_view_replays_what_the_game_built)
{
    watch_regenerations(true);
}

TEST(the_view_replays_it_from_the_states_alone)
{
    watch_regenerations(false);
}

TEST(the_lab_opens_on_the_last_turn_before_a_regeneration)
{
    Exhibit *lab = open_lab(LAB_REGENERATION, NULL);

    assert_contains(sentence(lab), "waits for the light");
    press(lab, CONTROL_STEP_FORWARD);
    assert_contains(sentence(lab), "wholly dark");
    lab_free(lab);
}

TEST(the_light_and_the_distance_decide_the_wait)
{
    Exhibit *lab = open_lab(LAB_REGENERATION, NULL);

    set_knob(lab, "Distance", 20);
    set_knob(lab, "Light", 1);
    assert_contains(sentence(lab), "must be 20");
    set_knob(lab, "Distance", 2);
    assert_contains(sentence(lab), "wholly dark");
    lab_free(lab);
}

TEST(the_last_regeneration_outlasts_any_number_of_turns)
{
    Exhibit *lab = open_lab(LAB_REGENERATION, NULL);
    Chronicle *chronicle = &((Show *)lab)->chronicle;

    set_knob(lab, "Light", 1);
    for (int turn = 0; turn < 3 * CHRONICLE_TURNS; turn++)
        set_knob(lab, "Light", 1);
    assert_int_equal(chronicle->count, CHRONICLE_TURNS);
    press(lab, CONTROL_SHADE);
    assert_contains(sentence(lab), "wholly dark");
    assert_true(page_count(page_on_show(lab), 0, page_changed) >= AREA_LEAST_CHANGE);
    lab_free(lab);
}

TEST(a_failure_is_found_each_time_even_from_the_dimmest_light)
{
    Exhibit *lab = open_lab(LAB_REGENERATION, NULL);

    for (int i = 0; i < 20; i++) {
        set_knob(lab, "Light", 1 + i % MAX_LIGHT);
        press(lab, CONTROL_SHOW_FAILING);
        assert_contains(sentence(lab), "in full view");
        assert_true(page_on_show(lab).moment->game->setup.no_guards);
    }
    lab_free(lab);
}

TEST(with_the_guard_on_no_walk_sees_a_change)
{
    Random random = random_stream("lab", "test", 0);
    int regenerations = 0;

    for (int house = 0; house < 20; house++) {
        char seed[16];

        snprintf(seed, sizeof seed, "house %d", house);

        Exhibit *lab = open_lab(LAB_REGENERATION, seed);
        const Chronicle *chronicle = &((Show *)lab)->chronicle;

        set_knob(lab, "Distance", 1);
        for (int step = 0; step < 300; step++) {
            press(lab, (Control)random_below(&random, DIRECTION_COUNT));

            Page page = chronicle_page(chronicle, chronicle_last_page(chronicle));

            for (int area = 0; area < page.moment->game->floor.area_count; area++) {
                if (page_regenerated(page, area)) {
                    assert_int_equal(page_count(page, area, page_changed_in_view), 0);
                    regenerations++;
                }
            }
        }
        lab_free(lab);
    }
    assert_true(regenerations >= 20);
}

TEST(the_example_walk_ends_in_a_regeneration_in_any_house)
{
    for (int house = 0; house < 100; house++) {
        char seed[16];

        snprintf(seed, sizeof seed, "%d", house);

        Exhibit *lab = open_lab(LAB_REGENERATION, seed);

        assert_contains(sentence(lab), "waits for");
        press(lab, CONTROL_STEP_FORWARD);
        assert_contains(sentence(lab), "wholly dark");
        lab_free(lab);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_view_replays_what_the_game_built),
        cmocka_unit_test(the_view_replays_it_from_the_states_alone),
        cmocka_unit_test(the_lab_opens_on_the_last_turn_before_a_regeneration),
        cmocka_unit_test(the_light_and_the_distance_decide_the_wait),
        cmocka_unit_test(the_last_regeneration_outlasts_any_number_of_turns),
        cmocka_unit_test(a_failure_is_found_each_time_even_from_the_dimmest_light),
        cmocka_unit_test(with_the_guard_on_no_walk_sees_a_change),
        cmocka_unit_test(the_example_walk_ends_in_a_regeneration_in_any_house),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
