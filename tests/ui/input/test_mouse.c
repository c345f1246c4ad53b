/* The mouse alone: walking, fighting, flying and the menus. */
#include "game/game.h"
#include "game/model/floor.h"
#include "support/check.h"
#include "support/seat.h"

static void click_panel(int x, int y, int button)
{
    seat_click(seat_pixel_of((Panel){x, y}), button);
}

static void click_row(const char *label)
{
    const Menu *menu = &seat_page(NULL)->menu;
    int row = 0;

    while (row < menu->count && strcmp(menu->rows[row].cells[0], label) != 0)
        row++;
    assert_true(row < menu->count);
    seat_click_box(menu_row_box(menu, row));
}

TEST(a_click_walks_round_a_chair_without_kicking_it)
{
    const Game *game = seat_level("countdown: 20\n"
                                  ".....\n"
                                  "@.h..\n"
                                  "....>\n")
                           ->view.game;

    click_panel(4, 1, SDL_BUTTON_LEFT);
    seat_wait(2000);
    assert_panel(game->player.at, 4, 1);
    assert_int_equal(floor_terrain(&game->floor, (Panel){2, 1}), TERRAIN_CHAIR);
    assert_int_equal(game->turn, 6);
}

TEST(a_walk_stops_when_a_creature_wakes)
{
    const Game *game = seat_level("countdown: 20\n1: rat\n>@.......1\n")->view.game;

    click_panel(7, 0, SDL_BUTTON_LEFT);
    seat_wait(3000);
    assert_true(game->creatures[0].awake);
    assert_in_range(game->player.at.x, 2, 4);
    assert_int_equal(game->player.hearts, game->player.most_hearts);
}

TEST(a_click_on_the_player_waits_and_the_right_button_throws_a_spark)
{
    const Game *game = seat_level("countdown: 20\n@...>\n")->view.game;

    click_panel(0, 0, SDL_BUTTON_LEFT);
    assert_int_equal(game->turn, 1);
    click_panel(3, 0, SDL_BUTTON_RIGHT);
    assert_non_null(game_event(game, EVENT_SPARK_THROWN));
    assert_panel(game->player.at, 0, 0);
}

TEST(the_two_buttons_steer_the_rocket)
{
    const Flight *flight = &seat_flight(1)->view.game->flight;
    SDL_Point middle = {480, 270};

    seat_button(middle, SDL_BUTTON_LEFT, true);
    seat_wait(100);
    assert_int_equal(flight->steer, STEER_UP);
    seat_button(middle, SDL_BUTTON_LEFT, false);
    seat_button(middle, SDL_BUTTON_RIGHT, true);
    seat_wait(100);
    assert_int_equal(flight->steer, STEER_DOWN);
}

TEST(it_opens_the_menu_skips_a_flight_and_quits)
{
    App *app = seat_flight(1)->screen.app;

    seat_click((SDL_Point){20, 270}, SDL_BUTTON_LEFT);
    click_row("Skip the flight");
    seat_wait(100);
    seat_page("Landed early");
    click_row("Quit");
    assert_true(app->quitting);
}

TEST(on_a_hidpi_display_points_become_pixels)
{
    App *app = seat_title();

    app->input.pointer.pixels_per_point = 2;
    input_event(&app->input, &(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = 100, .y = 40}});
    assert_int_equal(app->input.pointer.at.x, 200);
    assert_int_equal(app->input.pointer.at.y, 80);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_click_walks_round_a_chair_without_kicking_it, seat_clear),
        cmocka_unit_test_teardown(a_walk_stops_when_a_creature_wakes, seat_clear),
        cmocka_unit_test_teardown(a_click_on_the_player_waits_and_the_right_button_throws_a_spark,
                                  seat_clear),
        cmocka_unit_test_teardown(the_two_buttons_steer_the_rocket, seat_clear),
        cmocka_unit_test_teardown(it_opens_the_menu_skips_a_flight_and_quits, seat_clear),
        cmocka_unit_test_teardown(on_a_hidpi_display_points_become_pixels, seat_clear),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
