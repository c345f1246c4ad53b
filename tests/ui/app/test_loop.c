/* The loop's step, and the devices that it looks after. */
#include <SDL_mixer.h>

#include "support/check.h"
#include "support/seat.h"
#include "ui/app/loop.h"

enum { MINUTE_MS = 60 * 1000 };

TEST(a_step_draws_only_when_a_frame_is_due_and_says_how_long_to_nap)
{
    App *app = seat_flight(1)->screen.app;
    int frames = app->frames_drawn;
    Uint64 now = 0;
    Error error;

    while (app->frames_drawn == frames) {
        int nap = loop_step(app, now, &error);

        assert_true(nap > 0 || app->frames_drawn > frames);
        now += (Uint64)nap;
    }
    assert_int_equal(now, window_frame_ms(&app->window));
    seat_push((SDL_Event){.type = SDL_QUIT});
    assert_int_equal(loop_step(app, now, &error), LOOP_OVER);
}

static void press_a_button(void)
{
    seat_push(
        (SDL_Event){.cbutton = {SDL_CONTROLLERBUTTONDOWN, .button = SDL_CONTROLLER_BUTTON_X}});
    seat_push((SDL_Event){.cbutton = {SDL_CONTROLLERBUTTONUP, .button = SDL_CONTROLLER_BUTTON_X}});
    seat_frame(1);
}

TEST(the_screen_saver_waits_while_a_controller_is_in_use)
{
    seat_level("@.>\n");
    assert_true(SDL_IsScreenSaverEnabled());
    press_a_button();
    seat_frame(MINUTE_MS);
    assert_false(SDL_IsScreenSaverEnabled());
    seat_frame(10 * MINUTE_MS);
    assert_true(SDL_IsScreenSaverEnabled());
    press_a_button();
    seat_tap(SDL_SCANCODE_SPACE);
    assert_true(SDL_IsScreenSaverEnabled());
}

/* It sets this hint as its video starts, which is after the game has set its own. */
TEST(sdl2_compat_cannot_halve_the_window)
{
    seat_title();
    SDL_SetHint("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "1");
    assert_string_equal(SDL_GetHint("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY"), "0");
}

/* To SDL's disk driver, a file that cannot be written is a device that has been pulled out. */
TEST(sound_comes_back_after_its_device_is_lost)
{
    App *app = seat_title();

    app->profile.settings.music_volume = 50;
    SDL_setenv("SDL_AUDIODRIVER", "disk", true);
    SDL_setenv("SDL_DISKAUDIOFILE", "/dev/full", true);
    window_start_devices(&app->window);
    assert_non_null(app_canvas(app)->sound);
    while (!SDL_HasEvent(SDL_AUDIODEVICEREMOVED))
        SDL_Delay(1);
    seat_frame(1);

    SDL_setenv("SDL_DISKAUDIOFILE", seat_path("nowhere/mix").text, true);
    seat_frame(SOUND_RETRY_MS);
    assert_null(app_canvas(app)->sound);

    SDL_setenv("SDL_DISKAUDIOFILE", seat_path("mix").text, true);
    seat_frame(SOUND_RETRY_MS);
    assert_non_null(app_canvas(app)->sound);
    assert_true(Mix_PlayingMusic());
    assert_int_equal(Mix_VolumeMusic(-1), MIX_MAX_VOLUME / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_step_draws_only_when_a_frame_is_due_and_says_how_long_to_nap,
                                  seat_clear),
        cmocka_unit_test_teardown(the_screen_saver_waits_while_a_controller_is_in_use, seat_clear),
        cmocka_unit_test_teardown(sdl2_compat_cannot_halve_the_window, seat_clear),
        cmocka_unit_test_teardown(sound_comes_back_after_its_device_is_lost, seat_clear),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
