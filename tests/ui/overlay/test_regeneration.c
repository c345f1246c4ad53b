/* The regeneration view and lab, through the commands and notes that a window would give them. */
#include "support/check.h"

#include <stdio.h>

#include "bot/bot.h"
#include "game/model/floor.h"
#include "support/diagrams.h"
#include "support/games.h"
#include "ui/overlay/regeneration/playback.h"
#include "ui/overlay/regeneration/view.h"

static TurnPart part_on_show(const Diagram *diagram)
{
    return regeneration_playback_part((const RegenerationPlayback *)diagram);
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
    Live live = {.game = game};

    hearing_begin(&live.hearing);

    Diagram *view = regeneration_view_open(&live);
    Bot *bot = bot_new();
    int replays = 0;

    game->observer = heard ? &live.hearing.observer : NULL;
    view->kind->note(view);
    for (int turn = 0; turn < 1000 && game->floor.number < 3; turn++) {
        game_act(game, game->phase == PHASE_ROCKET ? ACTION_SKIP : bot_choose(bot, game));
        view->kind->note(view);
        assert_int_equal(part_on_show(view).moment->game->turn, game->turn);
        if (!game_event(game, EVENT_AREA_REGENERATED))
            continue;
        assert_true(view->timeline.playing);
        assert_true(part_on_show(view).heard->is_due);
        press(view, CONTROL_STEP_FORWARD);
        assert_contains(sentence(view), "Corridors come first");
        while (part_on_show(view).heard->step != AREA_STEP_CONTENTS)
            press(view, CONTROL_STEP_FORWARD);
        assert_heard_is_built(part_on_show(view).heard, &game->floor);
        press(view, CONTROL_PLAY); /* the next turn must cut it short */
        replays++;
    }
    assert_true(replays >= 5);
    bot_free(bot);
    diagram_free(view);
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
    Diagram *lab = open_lab(LAB_REGENERATION, NULL);

    assert_contains(sentence(lab), "waits for the light");
    press(lab, CONTROL_STEP_FORWARD);
    assert_contains(sentence(lab), "wholly dark");
    diagram_free(lab);
}

TEST(the_light_and_the_distance_decide_the_wait)
{
    Diagram *lab = open_lab(LAB_REGENERATION, NULL);

    set_knob(lab, "Distance", 20);
    set_knob(lab, "Light", 1);
    assert_contains(sentence(lab), "must be 20");
    set_knob(lab, "Distance", 2);
    assert_contains(sentence(lab), "wholly dark");
    diagram_free(lab);
}

TEST(the_last_regeneration_outlasts_any_number_of_turns)
{
    Diagram *lab = open_lab(LAB_REGENERATION, NULL);
    RegenerationHistory *history = &((RegenerationPlayback *)lab)->history;

    set_knob(lab, "Light", 1);
    for (int turn = 0; turn < 3 * TURNS_KEPT; turn++)
        set_knob(lab, "Light", 1);
    assert_int_equal(history->count, TURNS_KEPT);
    press(lab, CONTROL_SHADE);
    assert_contains(sentence(lab), "wholly dark");
    assert_true(turn_part_count(part_on_show(lab), 0, turn_part_changed) >= AREA_LEAST_CHANGE);
    diagram_free(lab);
}

TEST(a_failure_is_found_each_time_even_from_the_dimmest_light)
{
    Diagram *lab = open_lab(LAB_REGENERATION, NULL);

    for (int i = 0; i < 20; i++) {
        set_knob(lab, "Light", 1 + i % MAX_LIGHT);
        press(lab, CONTROL_SHOW_FAILING);
        assert_contains(sentence(lab), "in full view");
        assert_true(part_on_show(lab).moment->game->setup.no_guards);
    }
    diagram_free(lab);
}

TEST(with_the_guard_on_no_walk_sees_a_change)
{
    Random random = random_stream("lab", "test", 0);
    int regenerations = 0;

    for (int house = 0; house < 20; house++) {
        char seed[16];

        snprintf(seed, sizeof seed, "house %d", house);

        Diagram *lab = open_lab(LAB_REGENERATION, seed);
        const RegenerationHistory *history = &((RegenerationPlayback *)lab)->history;

        set_knob(lab, "Distance", 1);
        for (int step = 0; step < 300; step++) {
            press(lab, (Control)random_below(&random, DIRECTION_COUNT));

            TurnPart part =
                regeneration_history_part(history, regeneration_history_last_part(history));

            for (int area = 0; area < part.moment->game->floor.area_count; area++) {
                if (turn_part_regenerated(part, area)) {
                    assert_int_equal(turn_part_count(part, area, turn_part_changed_in_view), 0);
                    regenerations++;
                }
            }
        }
        diagram_free(lab);
    }
    assert_true(regenerations >= 20);
}

TEST(the_example_walk_ends_in_a_regeneration_in_any_house)
{
    for (int house = 0; house < 100; house++) {
        char seed[16];

        snprintf(seed, sizeof seed, "%d", house);

        Diagram *lab = open_lab(LAB_REGENERATION, seed);

        assert_contains(sentence(lab), "waits for");
        press(lab, CONTROL_STEP_FORWARD);
        assert_contains(sentence(lab), "wholly dark");
        diagram_free(lab);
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
