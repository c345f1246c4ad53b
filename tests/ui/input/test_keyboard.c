/* Keys, from SDL's events to the game's actions, and changing what they do. */
#include "support/check.h"
#include "support/seat.h"

static const char HALL[] = "countdown: 20\n"
                           "..............................\n"
                           "@............................>\n";

static void open_controls(void)
{
    seat_tap(SDL_SCANCODE_ESCAPE);
    seat_choose("Controls");
}

static void resume(void)
{
    seat_tap(SDL_SCANCODE_ESCAPE);
    seat_tap(SDL_SCANCODE_ESCAPE);
}

TEST(a_tap_shorter_than_a_frame_counts_and_waits_for_no_animation)
{
    const Game *game = seat_level(HALL)->view.game;

    for (int i = 0; i < 3; i++) {
        seat_key(SDL_SCANCODE_RIGHT, true);
        seat_key(SDL_SCANCODE_RIGHT, false);
    }
    seat_frame(1);
    assert_panel(game->player.at, 3, 1);
}

TEST(a_held_key_repeats_at_the_games_pace_and_not_the_systems)
{
    const Game *game = seat_level(HALL)->view.game;

    seat_key(SDL_SCANCODE_D, true);
    for (int i = 0; i < 50; i++)
        seat_push(
            (SDL_Event){.key = {SDL_KEYDOWN, .repeat = 1, .keysym.scancode = SDL_SCANCODE_D}});
    seat_frame(0);
    seat_frame(REPEAT_DELAY_MS - 1);
    assert_int_equal(game->turn, 1);
    seat_frame(1);
    seat_frame(REPEAT_INTERVAL_MS);
    assert_int_equal(game->turn, 3);
}

TEST(a_stall_leaves_no_backlog_and_a_release_stops_at_once)
{
    const Game *game = seat_level(HALL)->view.game;

    seat_key(SDL_SCANCODE_D, true);
    seat_frame(0);
    seat_frame(5000);
    assert_int_equal(game->turn, 2);
    seat_key(SDL_SCANCODE_D, false);
    seat_frame(5000);
    assert_int_equal(game->turn, 2);
}

TEST(a_new_key_works_is_prompted_and_is_remembered)
{
    const Game *game = seat_level(HALL)->view.game;

    open_controls();
    seat_choose("Wait");
    seat_tap(SDL_SCANCODE_T);
    resume();
    seat_tap(SDL_SCANCODE_SPACE);
    assert_int_equal(game->turn, 0);
    seat_tap(SDL_SCANCODE_T);
    assert_int_equal(game->turn, 1);
    assert_string_equal(app_canvas(seat_level(HALL)->screen.app)->prompts[CONTROL_WAIT], "T");
}

TEST(a_conflict_is_shown_and_a_second_press_swaps_the_two)
{
    const Settings *settings = &seat_level(HALL)->screen.app->profile.settings;

    open_controls();
    seat_choose("Wait");
    seat_tap(SDL_SCANCODE_M);
    assert_contains(seat_page("Controls")->help, "M is already \"Map\"");
    assert_int_equal(settings->bindings[CONTROL_WAIT][0], SDL_SCANCODE_SPACE);
    seat_tap(SDL_SCANCODE_M);
    assert_int_equal(settings->bindings[CONTROL_WAIT][0], SDL_SCANCODE_M);
    assert_int_equal(settings->bindings[CONTROL_MAP][0], SDL_SCANCODE_SPACE);

    seat_choose("Reset all");
    assert_int_equal(settings->bindings[CONTROL_WAIT][0], SDL_SCANCODE_M);
    seat_tap(SDL_SCANCODE_RETURN);
    assert_int_equal(settings->bindings[CONTROL_WAIT][0], SDL_SCANCODE_SPACE);
}

TEST(no_control_can_lose_its_last_key)
{
    const Settings *settings = &seat_level(HALL)->screen.app->profile.settings;

    open_controls();
    seat_choose("Pause");
    seat_tap(SDL_SCANCODE_DELETE);
    assert_contains(seat_page("Controls")->help, "no key at all");
    assert_int_equal(settings->bindings[CONTROL_PAUSE][0], SDL_SCANCODE_ESCAPE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_tap_shorter_than_a_frame_counts_and_waits_for_no_animation,
                                  seat_clear),
        cmocka_unit_test_teardown(a_held_key_repeats_at_the_games_pace_and_not_the_systems,
                                  seat_clear),
        cmocka_unit_test_teardown(a_stall_leaves_no_backlog_and_a_release_stops_at_once,
                                  seat_clear),
        cmocka_unit_test_teardown(a_new_key_works_is_prompted_and_is_remembered, seat_clear),
        cmocka_unit_test_teardown(a_conflict_is_shown_and_a_second_press_swaps_the_two, seat_clear),
        cmocka_unit_test_teardown(no_control_can_lose_its_last_key, seat_clear),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
