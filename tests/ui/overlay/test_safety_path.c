/* The safety path's view and lab, through the commands that a window would give them. */
#include "support/check.h"

#include "base/memory.h"
#include "support/diagrams.h"
#include "support/games.h"
#include "ui/overlay/safety/playback.h"
#include "ui/overlay/safety/trials.h"
#include "ui/overlay/safety/view.h"
#include "verify/flight.h"

static const SafetyPlayback *playback(Diagram *diagram)
{
    sentence(diagram);
    return (const SafetyPlayback *)diagram;
}

static Game *new_flight(int stage)
{
    Game *game = memory_new(1, sizeof *game);

    game_begin_flight(game, test_content(), &(Setup){.seed = "attic"}, stage, COURSE_PATH);
    return game;
}

static void fly_route_to(Game *game, int tick)
{
    const Flight *flight = &game->flight;

    while (flight->tick < tick)
        assert_true(
            game_act(game, action_steer(route_steer(&flight->course.route, flight->tick + 1))));
}

static void assert_kept_are(const SafetyHistory *history, const Course *course)
{
    const Obstacle *obstacle = course->obstacles + course->obstacle_count;

    for (int i = history->count - 1; i >= 0 && obstacle > course->obstacles; i--) {
        if (candidate_is_kept(&history->candidates[i]))
            assert_memory_equal(&history->candidates[i].verdict.obstacle, --obstacle,
                                sizeof *obstacle);
    }
    assert_true(course->obstacle_count > 20 && obstacle - course->obstacles < 10);
}

TEST(the_view_shows_the_trials_of_the_flight_being_flown)
{
    for (int stage = FLIGHT_ENDLESS; stage <= FLIGHT_STAGES; stage += FLIGHT_STAGES) {
        Game *game = new_flight(stage);
        Diagram *view = safety_view_open(&(Live){.game = game});
        int end = stage == FLIGHT_ENDLESS ? 9000 : game->flight.course.ticks;

        for (int tick = 100; tick < end; tick += 900) {
            fly_route_to(game, tick);
            assert_int_equal(playback(view)->tick, tick);
            assert_kept_are(&playback(view)->history, &game->flight.course);
        }
        diagram_free(view);
        free(game);
    }
}

TEST(the_timeline_slows_and_holds_the_game_and_comes_back_to_it)
{
    Game *game = new_flight(2);
    Diagram *view = safety_view_open(&(Live){.game = game});

    fly_route_to(game, 300);
    sentence(view);
    press(view, CONTROL_FASTER);
    assert_true(view->game_pace == 1);
    press(view, CONTROL_SLOWER);
    assert_true(view->game_pace == 0.5F);
    press(view, CONTROL_STEP_BACK);
    assert_true(view->game_pace == 0);
    assert_int_equal(playback(view)->tick, 299);
    press(view, CONTROL_PLAY);
    assert_int_equal(playback(view)->tick, 300);
    assert_true(view->game_pace == 0.5F);
    diagram_free(view);
    free(game);
}

TEST(a_course_from_other_tables_is_shown_as_it_was_stored)
{
    Game *game = new_flight(2);
    Diagram *view = safety_view_open(&(Live){.game = game});

    game->flight.course.obstacles[3].y += FIXED_ONE;
    assert_memory_equal(&playback(view)->flight.course, &game->flight.course, sizeof(Course));
    assert_int_equal(playback(view)->history.count, 0);
    diagram_free(view);
    free(game);
}

TEST(the_lab_opens_on_a_near_thing_and_steps_back_through_its_trial)
{
    Diagram *lab = open_lab(LAB_SAFETY_PATH, NULL);

    assert_contains(sentence(lab), "at T = 531, but would touch it at tick 520");
    press(lab, CONTROL_STEP_BACK);
    assert_contains(sentence(lab), "at every tick round T");
    press(lab, CONTROL_STEP_BACK);
    assert_contains(sentence(lab), "They miss");
    press(lab, CONTROL_STEP_BACK);
    assert_contains(sentence(lab), "drawn at random");
    diagram_free(lab);
}

TEST(a_failure_is_found_even_from_a_thin_sky_and_the_guard_mends_it)
{
    for (int rate = 1; rate <= 4; rate += 3) {
        Diagram *lab = open_lab(LAB_SAFETY_PATH, "thin");

        set_knob(lab, "Rate", rate);
        set_knob(lab, "Mode", COURSE_STEADY);
        press(lab, CONTROL_SHOW_FAILING);
        assert_contains(sentence(lab), "A dead end");
        assert_int_equal(flight_dead_end(&playback(lab)->flight.course),
                         playback(lab)->reach.dead_end);
        press(lab, CONTROL_GUARD);
        assert_int_equal(verify_flight(&playback(lab)->flight).fault, FLIGHT_FAIR);
        assert_int_equal(playback(lab)->reach.dead_end, 0);
        diagram_free(lab);
    }
}

TEST(the_knobs_set_the_rules_and_one_kind_always_stays)
{
    Diagram *lab = open_lab(LAB_SAFETY_PATH, NULL);
    const Course *course = &playback(lab)->flight.course;

    for (int kind = 0; kind < OBSTACLE_KIND_COUNT; kind++)
        set_knob(lab, OBSTACLE_KIND_NAMES[kind], false);
    set_knob(lab, "Speed", 8);
    set_knob(lab, "Margin", 32);
    assert_int_equal(course->scroll.first, 8 * FIXED_ONE);
    assert_int_equal(course->margin, 32 * FIXED_ONE);
    for (int i = 0; i < course->obstacle_count; i++)
        assert_int_equal(course->obstacles[i].kind, OBSTACLE_KIND_COUNT - 1);
    set_knob(lab, "Mode", COURSE_STEADY);
    assert_int_equal(course->mode, COURSE_STEADY);
    assert_int_equal(verify_flight(&playback(lab)->flight).fault, FLIGHT_FAIR);
    diagram_free(lab);
}

TEST(a_crash_stops_the_lab_and_going_back_undoes_it)
{
    Diagram *lab = open_lab(LAB_SAFETY_PATH, NULL);

    lab->timeline.step = 0;
    press(lab, CONTROL_NORTH);
    lab->timeline.step = 100;
    assert_int_equal(playback(lab)->flown->rocket.y, ROCKET_HIGHEST);
    lab->timeline.step = lab->timeline.last;
    assert_contains(sentence(lab), "crashed");
    assert_false(lab->timeline.playing);
    assert_int_equal(lab->timeline.step, playback(lab)->flown->tick);
    lab->timeline.step = 12;
    assert_int_equal(playback(lab)->flown->status, FLIGHT_FLYING);
    assert_int_equal(playback(lab)->flown->rocket.speed, -ROCKET_TOP_SPEED);
    diagram_free(lab);
}

TEST(in_the_house_the_view_has_a_stage_in_path_mode_whatever_the_tables_say)
{
    for (int path_stage = 0; path_stage <= FLIGHT_STAGES; path_stage += FLIGHT_STAGES) {
        Game *game = test_steady_run("attic");
        FlightTable *table = &test_rules()->flights;

        for (int stage = 1; stage <= FLIGHT_STAGES; stage++)
            table->stages[stage - 1] =
                table->endless[stage == path_stage ? COURSE_PATH : COURSE_STEADY];

        Diagram *view = safety_view_open(&(Live){.game = game});

        assert_int_equal(playback(view)->flight.course.mode, COURSE_PATH);
        assert_int_equal(playback(view)->flight.stage, path_stage ? path_stage : 1);
        assert_true(playback(view)->focus->check_count > 0);
        diagram_free(view);
    }
}

TEST(a_steady_flight_is_held_behind_a_path_stage_until_it_is_asked_for)
{
    Game *game = memory_new(1, sizeof *game);

    game_begin_flight(game, test_content(), &(Setup){.seed = "attic"}, 1, COURSE_STEADY);
    fly_route_to(game, 100);

    Diagram *view = safety_view_open(&(Live){.game = game});

    assert_int_equal(playback(view)->flight.course.mode, COURSE_PATH);
    assert_true(view->game_pace == 0);
    assert_string_equal(view->more_legend->label, "area");
    press(view, CONTROL_SHOW_FAILING);
    assert_int_equal(playback(view)->flight.course.mode, COURSE_STEADY);
    assert_int_equal(playback(view)->tick, 100);
    assert_true(view->game_pace == 1);
    assert_string_not_equal(view->more_legend->label, "area");
    diagram_free(view);
    free(game);
}

TEST(the_trials_count_what_a_whole_search_finds_and_only_the_unguarded_fail)
{
    static Trials trials;
    CourseRules rules = {.scroll = {3 * FIXED_ONE, 3 * FIXED_ONE, TRIAL_TICKS},
                         .weights = {1},
                         .least_size = 24 * FIXED_ONE,
                         .most_size = 40 * FIXED_ONE,
                         .margin = 8 * FIXED_ONE};
    Random random = random_stream("attic", "trials", 0);

    trials_begin(&trials, rules, "attic");
    trials_go_on(&trials);
    assert_true(trials.done <= 1);
    while (trials_rounds_done(&trials) == 0)
        assert_false(trials_go_on(&trials));
    for (int i = 0; i < 2 * TRIAL_GAP_COUNT; i++) {
        Course course;
        Tally tally = trials.tallies[i % 2][i / 2];

        rules.mode = COURSE_PATH;
        rules.first_gap = rules.last_gap = TRIAL_GAPS[i / 2];
        rules.unguarded = i % 2 == 0;
        safety_path_begin(&course, &rules);
        safety_path_lay(&course, &rules, TRIAL_TICKS, &random, NULL);
        assert_int_equal(tally.skies, 1);
        assert_int_equal(tally.dead_ends, flight_dead_end(&course) > 0);
        assert_true(rules.unguarded || tally.dead_ends == 0);
    }
    assert_int_equal(trials.tallies[false][0].dead_ends, 1);
}

TEST(the_plot_fills_in_between_frames_and_begins_again_under_new_rules)
{
    Diagram *lab = open_lab(LAB_SAFETY_PATH, NULL);

    set_knob(lab, "Plot dead ends", true);
    while (!strstr(sentence(lab), "0 of 2 with it on"))
        assert_true(diagram_animating(lab));
    set_knob(lab, "Margin", 20);
    assert_contains(sentence(lab), "0 of 0 with it on");
    set_knob(lab, "Another sky", true);
    assert_null(strstr(sentence(lab), "trial"));
    assert_false(diagram_animating(lab));
    diagram_free(lab);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_view_shows_the_trials_of_the_flight_being_flown),
        cmocka_unit_test(the_timeline_slows_and_holds_the_game_and_comes_back_to_it),
        cmocka_unit_test(a_course_from_other_tables_is_shown_as_it_was_stored),
        cmocka_unit_test(the_lab_opens_on_a_near_thing_and_steps_back_through_its_trial),
        cmocka_unit_test(a_failure_is_found_even_from_a_thin_sky_and_the_guard_mends_it),
        cmocka_unit_test(the_knobs_set_the_rules_and_one_kind_always_stays),
        cmocka_unit_test(a_crash_stops_the_lab_and_going_back_undoes_it),
        cmocka_unit_test(in_the_house_the_view_has_a_stage_in_path_mode_whatever_the_tables_say),
        cmocka_unit_test(a_steady_flight_is_held_behind_a_path_stage_until_it_is_asked_for),
        cmocka_unit_test(the_trials_count_what_a_whole_search_finds_and_only_the_unguarded_fail),
        cmocka_unit_test(the_plot_fills_in_between_frames_and_begins_again_under_new_rules),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
