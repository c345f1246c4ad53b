/* What the player's folder keeps, and what the player is told when it cannot. */
#include <signal.h>
#include <sys/resource.h>

#include "files/whole_file.h"
#include "support/check.h"
#include "support/seat.h"

static Error error;

static void put(const char *name, const char *text)
{
    assert_true(whole_file_replace(seat_path(name).text, text, &error));
}

static void assert_file(const char *name, const char *text)
{
    size_t size;
    char *held = whole_file_read(seat_path(name).text, &size, &error);

    assert_non_null(held);
    assert_string_equal(held, text);
    free(held);
}

TEST(a_setting_is_stored_as_it_is_changed)
{
    Settings stored = settings_default();

    seat_title();
    seat_choose_on_title(TITLE_SETTINGS);
    seat_choose("Colour-blind palette");
    seat_select("Music");
    seat_tap(SDL_SCANCODE_LEFT);
    assert_true(settings_read(seat_path("").text, false, &stored, &error));
    assert_true(stored.colour_blind);
    assert_int_equal(stored.music_volume, settings_default().music_volume - 10);
}

TEST(damaged_settings_and_scores_are_kept_aside_and_told)
{
    put("settings.json", "{\"version\": 1, \"mute\": tru");
    put("scores.json", "{\"version\": 1, \"lessons_passed\": \"all\"}");

    const App *app = seat_title();

    assert_contains(app->notice.text, "settings.json");
    assert_contains(app->notice.text, "scores.json");
    assert_false(app->profile.settings.mute);
    assert_file("settings.json.damaged-1", "{\"version\": 1, \"mute\": tru");
    assert_file("scores.json.damaged-1", "{\"version\": 1, \"lessons_passed\": \"all\"}");
}

TEST(newer_settings_are_never_written_over)
{
    put("settings.json", "{\"version\": 2}");
    assert_contains(seat_title()->notice.text, "newer");
    seat_choose_on_title(TITLE_SETTINGS);
    seat_choose("Mute");
    seat_close();
    assert_file("settings.json", "{\"version\": 2}");
}

TEST(a_damaged_or_newer_run_is_told_left_alone_and_stops_no_other)
{
    static const char *const BAD[] = {"{\"format\":1}\nnot JSON\n", "{\"format\":2}\n{}\n"};

    seat_run("sound");
    seat_tap(SDL_SCANCODE_SPACE);
    seat_close();
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        put("runs/z.jsonl", BAD[i]);
        assert_contains(seat_title()->notice.text, "z.jsonl");
        seat_choose_on_title(TITLE_PAST_RUNS);
        assert_int_equal(seat_page("Past runs")->menu.count, 2);
        seat_tap(SDL_SCANCODE_RETURN);
        seat_page("Past runs");
        seat_title();
        seat_tap(SDL_SCANCODE_RETURN);
        assert_string_equal(seat_play()->view.game->setup.seed, "sound");
        assert_int_equal(seat_play()->view.game->turn, 1);
        assert_file("runs/z.jsonl", BAD[i]);
        seat_close();
    }
}

TEST(with_no_room_for_runs_the_player_is_told_and_plays_on)
{
    put("runs", "a file where the folder should be");

    const App *app = seat_run("seat")->screen.app;

    assert_contains(app->notice.text, "not being saved");
    seat_tap(SDL_SCANCODE_SPACE);
    assert_int_equal(seat_play()->view.game->turn, 1);
}

TEST(a_full_disk_is_told_and_the_run_is_whole_once_there_is_room)
{
    const App *app = seat_run("seat")->screen.app;
    struct rlimit usual;

    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1, usual.rlim_max});
    seat_tap(SDL_SCANCODE_SPACE);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_contains(app->notice.text, "not being saved");
    seat_tap(SDL_SCANCODE_SPACE);
    seat_title();
    seat_tap(SDL_SCANCODE_RETURN);
    assert_int_equal(seat_play()->view.game->turn, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_setting_is_stored_as_it_is_changed, seat_clear),
        cmocka_unit_test_teardown(damaged_settings_and_scores_are_kept_aside_and_told, seat_clear),
        cmocka_unit_test_teardown(newer_settings_are_never_written_over, seat_clear),
        cmocka_unit_test_teardown(a_damaged_or_newer_run_is_told_left_alone_and_stops_no_other,
                                  seat_clear),
        cmocka_unit_test_teardown(with_no_room_for_runs_the_player_is_told_and_plays_on,
                                  seat_clear),
        cmocka_unit_test_teardown(a_full_disk_is_told_and_the_run_is_whole_once_there_is_room,
                                  seat_clear),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
