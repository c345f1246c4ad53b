/* What the player's folder keeps, and what the player is told when it cannot. */
#include <sys/resource.h>

#include "files/whole_file.h"
#include "platform/process.h"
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
    put("scores.json", "[1, 2]");

    const App *app = seat_title();

    assert_contains(app->notice.text, "settings.json");
    assert_contains(app->notice.text, "scores.json");
    assert_false(app->profile.settings.mute);
    assert_file("settings.json.damaged-1", "{\"version\": 1, \"mute\": tru");
    assert_file("scores.json.damaged-1", "[1, 2]");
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
        seat_choose("Watch the replay");
        seat_page("Unreadable");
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
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1, usual.rlim_max});
    seat_tap(SDL_SCANCODE_SPACE);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_contains(app->notice.text, "not being saved");
    seat_tap(SDL_SCANCODE_SPACE);
    seat_title();
    seat_tap(SDL_SCANCODE_RETURN);
    assert_int_equal(seat_play()->view.game->turn, 2);
}

TEST(one_bad_setting_is_told_and_costs_no_other)
{
    size_t size;
    char *text =
        whole_file_read(SOURCE_FOLDER "/tests/cases/faults/settings-one-bad.json", &size, &error);

    put("settings.json", text);

    const App *app = seat_title();

    assert_contains(app->notice.text, "brightness: must be from 50 to 200");
    assert_int_equal(app->profile.settings.music_volume, 10);
    assert_file("settings.json", text);
    free(text);
}

TEST(the_window_that_closes_last_undoes_nothing_even_after_a_failed_save)
{
    Path folder = seat_path("");
    Notice notice = {0};
    Profile first;
    Profile last;
    struct rlimit usual;

    profile_open(&first, folder.text, true, &notice);
    profile_open(&last, folder.text, true, &notice);
    last.settings.music_volume = 0;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1, usual.rlim_max});
    profile_save_settings(&last);
    profile_add_scores(&last, &(Scores){.lessons_passed = 1, .tables[0] = {1, {{.floor = 1}}}});
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_contains(notice.text, "The best scores were not saved.");

    first.settings.mute = true;
    profile_save_settings(&first);
    profile_add_scores(&first, &(Scores){.lessons_passed = 2, .tables[0] = {1, {{.floor = 2}}}});
    profile_close(&first);
    assert_int_equal(profile_fresh_scores(&last)->lessons_passed, 3);
    profile_close(&last);

    const Profile *both = &seat_title()->profile;

    assert_true(both->settings.mute && both->settings.music_volume == 0);
    assert_int_equal(both->scores.lessons_passed, 3);
    assert_int_equal(both->scores.tables[0].count, 2);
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
        cmocka_unit_test_teardown(one_bad_setting_is_told_and_costs_no_other, seat_clear),
        cmocka_unit_test_teardown(
            the_window_that_closes_last_undoes_nothing_even_after_a_failed_save, seat_clear),
    };

    process_begin();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
