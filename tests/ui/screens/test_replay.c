/* The replay viewer, on a run that crosses a floor and a flight. */
#include "support/check.h"
#include "support/seat.h"

enum { TURNS_ON_FLOOR_TWO = 20 };

static ReplayViewer *watch_a_run(void)
{
    Bot *bot = bot_new();

    seat_open((Launch){LAUNCH_GAME, .setup = {.seed = "seat", .invulnerable = true}});

    Play *play = seat_play();
    const Game *game = play->view.game;

    while (game->floor.number == 1)
        play_act(play, game->phase == PHASE_ROCKET ? ACTION_COAST : bot_choose(bot, game));
    for (int i = 0; i < TURNS_ON_FLOOR_TWO; i++)
        play_act(play, bot_choose(bot, game));
    bot_free(bot);

    App *app = seat_title();

    seat_choose_on_title(TITLE_PAST_RUNS);
    seat_tap(SDL_SCANCODE_RETURN);
    seat_choose("Watch the replay");
    return (ReplayViewer *)app->top;
}

TEST(it_plays_pauses_speeds_up_and_steps_either_way)
{
    const Game *game = watch_a_run()->view.game;

    seat_wait(1010);
    assert_int_equal(game->turn, 5);
    seat_tap(SDL_SCANCODE_RIGHTBRACKET);
    seat_wait(1000);
    seat_tap(SDL_SCANCODE_SPACE);
    seat_wait(1000);
    assert_int_equal(game->turn, 15);
    seat_tap(SDL_SCANCODE_LEFT);
    seat_tap(SDL_SCANCODE_LEFT);
    seat_tap(SDL_SCANCODE_RIGHT);
    assert_int_equal(game->turn, 14);
    seat_tap(SDL_SCANCODE_ESCAPE);
    seat_page("Unfinished");
}

TEST(it_jumps_to_a_floor_and_seeks_and_the_overlay_follows)
{
    ReplayViewer *viewer = watch_a_run();
    const Game *game = viewer->view.game;
    int length = reel_length(viewer->reel);

    seat_tap(SDL_SCANCODE_SPACE);
    seat_tap(SDL_SCANCODE_F1);
    seat_tap(SDL_SCANCODE_UP);
    assert_int_equal(game->floor.number, 2);
    assert_false(game_view_shows_sky(&viewer->view));
    assert_int_equal(viewer->shown, length - TURNS_ON_FLOOR_TWO);
    seat_tap(SDL_SCANCODE_LEFT);
    assert_int_equal(game->phase, PHASE_ROCKET);
    seat_click_box(viewer->bar.track);
    assert_in_range(viewer->shown, length / 2 - 2, length / 2 + 2);
    assert_true(overlay_shown(viewer->view.overlay));
    seat_tap(SDL_SCANCODE_F1);
    seat_click_box(viewer->bar.floors[0]);
    assert_int_equal(game->turn, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(it_plays_pauses_speeds_up_and_steps_either_way, seat_clear),
        cmocka_unit_test_teardown(it_jumps_to_a_floor_and_seeks_and_the_overlay_follows,
                                  seat_clear),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
