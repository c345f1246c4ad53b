/* Frame rates, stalls, focus and lost textures. */
#include "support/check.h"
#include "support/seat.h"
#include "ui/app/loop.h"

static Uint32 checksum_of_frame(const Canvas *canvas)
{
    size_t pitch = (size_t)canvas->width * 4;
    Uint8 *pixels = calloc((size_t)canvas->height, pitch);

    assert_int_equal(
        SDL_RenderReadPixels(canvas->renderer, NULL, SDL_PIXELFORMAT_RGB888, pixels, (int)pitch),
        0);

    Uint32 sum = SDL_crc32(0, pixels, pitch * (size_t)canvas->height);

    free(pixels);
    return sum;
}

TEST(a_flight_has_one_speed_at_any_frame_rate)
{
    static const int RATES[] = {30, 60, 144};

    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Play *play = seat_flight(1);

        for (int frame = 1; frame <= 2 * RATES[i]; frame++)
            loop_update(play->screen.app, (Uint64)(frame * 1000 / RATES[i]));
        assert_in_range(play->view.game->flight.tick, 119, 120);
    }
}

TEST(slower_flight_is_slower)
{
    Play *play = seat_flight(1);

    play->screen.app->profile.settings.flight_speed = 50;
    seat_wait(2000);
    assert_in_range(play->view.game->flight.tick, 59, 60);
}

TEST(a_stall_does_not_skip_the_rocket_ahead)
{
    const Flight *flight = &seat_flight(1)->view.game->flight;

    seat_frame(20000);
    assert_in_range(flight->tick, 1, 3);
}

TEST(a_tap_between_two_ticks_steers)
{
    const Flight *flight = &seat_flight(1)->view.game->flight;

    seat_key(SDL_SCANCODE_UP, true);
    seat_key(SDL_SCANCODE_UP, false);
    seat_frame(17);
    assert_int_equal(flight->steer, STEER_UP);
    seat_frame(17);
    assert_int_equal(flight->steer, STEER_COAST);
}

TEST(losing_focus_pauses_a_flight_but_not_the_house)
{
    seat_flight(1);
    seat_tell_window(SDL_WINDOWEVENT_FOCUS_LOST);
    seat_frame(1);
    seat_page("Paused");

    const Game *game = seat_level("@.........>\n")->view.game;

    seat_key(SDL_SCANCODE_SPACE, true);
    seat_tell_window(SDL_WINDOWEVENT_FOCUS_LOST);
    seat_wait(1000);
    assert_ptr_equal(seat_play()->view.game, game);
    assert_int_equal(game->turn, 1); /* the key is let go of */
}

TEST(a_tall_narrow_window_is_still_a_room_wide)
{
    const Canvas *canvas = app_canvas(seat_open((Launch){.width = 600, .height = 1000}));

    assert_int_equal(canvas->world_scale, 2);
}

TEST(every_picture_comes_back_when_its_textures_are_lost)
{
    const Launch launches[] = {
        {.kind = LAUNCH_TITLE},
        {LAUNCH_GAME, .setup = {.seed = "seat"}},
        {LAUNCH_GAME, .setup = {.seed = "seat", .mode = MODE_STAGE}, .stage = 1},
        {LAUNCH_LAB, .lab = LAB_EXIT_CHECK}};

    for (int i = 0; i < COUNT_OF(launches); i++) {
        const Canvas *canvas = app_canvas(seat_open(launches[i]));

        for (Uint32 loss = SDL_RENDER_TARGETS_RESET; loss <= SDL_RENDER_DEVICE_RESET; loss++) {
            Uint32 before = checksum_of_frame(canvas);
            int generation = canvas->generation;

            SDL_RenderClear(canvas->renderer);
            seat_push((SDL_Event){.type = loss});
            seat_frame(0);
            assert_int_equal(canvas->generation, generation + 1);
            assert_int_equal(checksum_of_frame(canvas), before);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_flight_has_one_speed_at_any_frame_rate, seat_clear),
        cmocka_unit_test_teardown(slower_flight_is_slower, seat_clear),
        cmocka_unit_test_teardown(a_stall_does_not_skip_the_rocket_ahead, seat_clear),
        cmocka_unit_test_teardown(a_tap_between_two_ticks_steers, seat_clear),
        cmocka_unit_test_teardown(losing_focus_pauses_a_flight_but_not_the_house, seat_clear),
        cmocka_unit_test_teardown(a_tall_narrow_window_is_still_a_room_wide, seat_clear),
        cmocka_unit_test_teardown(every_picture_comes_back_when_its_textures_are_lost, seat_clear),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
