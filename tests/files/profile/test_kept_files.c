/* Settings and scores, with bad values in them and with two windows saving. */
#include <sys/stat.h>
#include <unistd.h>

#include "base/number.h"
#include "files/profile/scores.h"
#include "files/profile/settings.h"
#include "platform/folder.h"
#include "support/check.h"
#include "support/scratch.h"
#include "support/system.h"
#include "ui/input/bindings.h"

#define ENTRY(seed, rest)                                                                          \
    "{\"seed\": \"" seed "\", \"date\": \"2000-01-01\", \"floor\": 5, \"turns\": 9, "              \
    "\"won\": true, \"assisted\": false, " rest "}"

static Error error;

static Settings usual(void)
{
    Settings settings = settings_default();

    bindings_reset(&settings);
    return settings;
}

static Settings stored_settings(void)
{
    Settings settings = usual();

    settings_read(scratch_path("").text, true, &settings, &error);
    return settings;
}

static bool save(Settings before, Settings now)
{
    return settings_save(scratch_path("").text, &before, &now, &error);
}

static Settings with_key(Settings settings, Control control, int slot, int key)
{
    assert_true(bindings_assign(&settings, control, slot, key));
    return settings;
}

static Settings muted(void)
{
    Settings settings = usual();

    settings.mute = true;
    return settings;
}

static void assert_bindings(Settings got, Settings wanted)
{
    assert_memory_equal(got.bindings, wanted.bindings, sizeof got.bindings);
}

TEST(each_bad_setting_falls_back_alone_and_is_named)
{
    scratch_put("settings.json", "{\"version\": 1, \"effects_volume\": \"loud\", \"music_volume\": "
                                 "10, \"text_size\": \"vast\", \"brightness\": 250, \"hints\": 0, "
                                 "\"full_screen\": true, \"bindings\": []}");

    Settings settings = stored_settings();

    assert_contains(error.message, "settings.json: effects_volume: must be a whole number; text_");
    assert_contains(error.message, "brightness: must be from 50 to 200, not 250; hints: ");
    assert_contains(error.message, "bindings: must be an object");
    assert_true(settings.music_volume == 10 && settings.full_screen);
    assert_true(settings.effects_volume == usual().effects_volume && settings.hints);
    assert_true(settings.brightness == 100 && settings.text_size == TEXT_SIZE_MEDIUM);
    assert_int_equal(scratch_count(), 1);
}

TEST(a_bad_binding_falls_back_alone)
{
    static const struct {
        const char *binding, *cause;
    } BAD[] = {
        {"\"look\": {\"keys\": [9999, -1, -1, -1], \"button\": 3}", "look.keys[0]: must be from"},
        {"\"look\": {\"keys\": [66, -1, -1, -1], \"button\": 3}", "look: key 66 is bound twice"},
        {"\"look\": {\"keys\": [67, 67, -1, -1], \"button\": 3}", "look: key 67 is bound twice"},
        {"\"look\": {\"keys\": [41, -1, -1, -1], \"button\": 3}", "look: it leaves pause with no"},
        {"\"pause\": {\"keys\": [-1, -1, -1, -1], \"button\": 6}", "pause: it has no key"},
        {"\"north\": 7", "north: must be an object"},
    };

    for (int i = 0; i < COUNT_OF(BAD); i++) {
        char text[256];

        snprintf(text, sizeof text,
                 "{\"bindings\": {%s, \"map\": {\"keys\": [66, -1, -1, -1], \"button\": 4}}}",
                 BAD[i].binding);
        scratch_put("settings.json", text);
        assert_bindings(stored_settings(), with_key(usual(), CONTROL_MAP, 0, SDL_SCANCODE_F9));
        assert_contains(error.message, BAD[i].cause);
    }
}

TEST(a_save_leaves_unknown_fields_and_bad_values_as_they_are)
{
    scratch_put("settings.json", "{\"version\": 1, \"brightness\": 250, \"note\": null, "
                                 "\"bindings\": {\"dance\": 1}}");
    assert_true(save(usual(), with_key(muted(), CONTROL_MAP, 0, SDL_SCANCODE_F9)));
    assert_contains(scratch_text("settings.json"), "\"brightness\": 250");
    assert_contains(scratch_text("settings.json"), "\"note\": null");
    assert_contains(scratch_text("settings.json"), "\"dance\": 1");
    assert_true(stored_settings().mute);
}

TEST(two_windows_each_save_only_what_they_changed)
{
    Settings before = usual();

    before.hints_seen = 1;

    Settings first = with_key(before, CONTROL_MAP, 0, SDL_SCANCODE_F9);
    Settings second = with_key(before, CONTROL_LOOK, 0, SDL_SCANCODE_F10);

    first.mute = true;
    first.hints_seen = 1 | 2;
    second.music_volume = 0;
    second.hints_seen = 4;
    assert_true(save(before, first) && save(before, second));

    Settings both = stored_settings();

    assert_true(both.mute && both.music_volume == 0);
    assert_int_equal(both.hints_seen, 2 | 4);
    assert_bindings(both, with_key(first, CONTROL_LOOK, 0, SDL_SCANCODE_F10));
}

TEST(a_key_that_two_windows_bind_goes_to_the_later_and_nothing_is_left_keyless)
{
    Settings first = with_key(usual(), CONTROL_MAP, 0, SDL_SCANCODE_F9);
    Settings into_an_empty_slot = with_key(usual(), CONTROL_LOOK, 1, SDL_SCANCODE_F9);

    assert_true(save(usual(), first));
    assert_true(save(usual(), with_key(usual(), CONTROL_LOOK, 0, SDL_SCANCODE_F9)));
    assert_bindings(stored_settings(), with_key(first, CONTROL_LOOK, 0, SDL_SCANCODE_F9));
    assert_string_equal(error.message, "");

    scratch_put("settings.json", "{}");
    assert_true(save(usual(), with_key(usual(), CONTROL_PAUSE, 0, SDL_SCANCODE_F9)));
    assert_true(save(usual(), into_an_empty_slot));
    assert_bindings(stored_settings(), into_an_empty_slot);
    assert_string_equal(error.message, "");
}

TEST(a_file_that_cannot_be_read_is_neither_moved_nor_written_over)
{
    Path path = scratch_path("settings.json");

#ifdef _WIN32
    assert_true(folder_make(path.text, &error));
#else
    struct stat status;

    /* Not even root can open this. */
    assert_int_equal(symlink("settings.json", path.text), 0);
    stored_settings();
    assert_contains(error.message, "settings.json: ");
    assert_false(save(usual(), muted()));
    assert_true(lstat(path.text, &status) == 0 && S_ISLNK(status.st_mode));

    unlink(path.text);
    assert_int_equal(mkfifo(path.text, 0600), 0);
#endif
    stored_settings();
    assert_contains(error.message, "ordinary file");
    assert_false(save(usual(), muted()));
    assert_int_equal(scratch_count(), 1);
}

TEST(a_file_that_is_damaged_while_the_game_runs_is_kept_aside_and_told)
{
    scratch_put("settings.json", "{\"mute\": tr");
    assert_true(save(usual(), muted()));
    assert_contains(error.message, "kept aside as settings.json.damaged-1");
    assert_string_equal(scratch_text("settings.json.damaged-1"), "{\"mute\": tr");
    assert_true(stored_settings().mute);
}

static Scores gain_of(int points)
{
    Scores gains = {.lessons_passed = 1 << points, .distances[COURSE_PATH] = points};

    scores_add(&gains.tables[DIFFICULTY_EASY],
               &(Score){"new", "2000-01-02", .score = points, .floor = 5, .won = true});
    return gains;
}

TEST(a_bad_score_loses_no_other_and_all_outlast_a_save)
{
    static const char STORED[] =
        "{\"version\": 1, \"lessons_passed\": 1, \"best\": {\"easy\": "
        "[" ENTRY("good", "\"score\": 30, \"guest\": \"cook\"") ", " ENTRY(
            "bad", "\"score\": -1") ", " ENTRY("last", "\"score\": 10") "]}}";
    Scores gains = gain_of(20);
    Scores scores;
    const ScoreTable *table = &scores.tables[DIFFICULTY_EASY];

    scratch_put("scores.json", STORED);
    assert_true(scores_save(scratch_path("").text, &gains, &error));
    assert_false(scores_read(scratch_path("").text, true, &scores, &error));
    assert_contains(error.message, "best.easy[3].score: must be from 0");
    assert_int_equal(table->count, 3);
    assert_true(table->best[0].score == 30 && table->best[1].score == 20);
    assert_int_equal(scores.lessons_passed, 1 | 1 << 20);
    assert_contains(scratch_text("scores.json"), "\"guest\": \"cook\"");
}

static bool save_gain(int number, const char *folder)
{
    Scores gains = gain_of(number);

    return scores_save(folder, &gains, &error);
}

TEST(processes_that_save_at_once_lose_nothing)
{
    enum { PROCESSES = 8 };
    Path folder = scratch_path("");
    Scores scores;

    assert_int_equal(system_run_processes(PROCESSES, save_gain, folder.text), PROCESSES);
    assert_true(scores_read(folder.text, true, &scores, &error));
    assert_int_equal(scores.tables[DIFFICULTY_EASY].count, PROCESSES);
    assert_int_equal(scores.lessons_passed, (1 << PROCESSES) - 1);
    assert_int_equal(scores.distances[COURSE_PATH], PROCESSES - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(each_bad_setting_falls_back_alone_and_is_named, scratch_clear),
        cmocka_unit_test_teardown(a_bad_binding_falls_back_alone, scratch_clear),
        cmocka_unit_test_teardown(a_save_leaves_unknown_fields_and_bad_values_as_they_are,
                                  scratch_clear),
        cmocka_unit_test_teardown(two_windows_each_save_only_what_they_changed, scratch_clear),
        cmocka_unit_test_teardown(
            a_key_that_two_windows_bind_goes_to_the_later_and_nothing_is_left_keyless,
            scratch_clear),
        cmocka_unit_test_teardown(a_file_that_cannot_be_read_is_neither_moved_nor_written_over,
                                  scratch_clear),
        cmocka_unit_test_teardown(a_file_that_is_damaged_while_the_game_runs_is_kept_aside_and_told,
                                  scratch_clear),
        cmocka_unit_test_teardown(a_bad_score_loses_no_other_and_all_outlast_a_save, scratch_clear),
        cmocka_unit_test_teardown(processes_that_save_at_once_lose_nothing, scratch_clear),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
