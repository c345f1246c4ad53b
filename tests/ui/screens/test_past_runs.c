/* Which games are kept, which one Continue takes up, what marks one, and deleting one. */
#include <sys/time.h>

#include "files/whole_file.h"
#include "platform/file.h"
#include "support/check.h"
#include "support/games.h"
#include "support/seat.h"
#include "ui/screens/run_list.h"

#define FORMAT_1 SOURCE_FOLDER "/tests/fixtures/format-1/"

static Error error;

/* An unfinished run of the player's own, played long ago. */
static Path leave_a_run(const char *seed)
{
    Path path = seat_run(seed)->record.path;

    seat_tap(SDL_SCANCODE_SPACE);
    seat_close();
    assert_int_equal(utimes(path.text, (struct timeval[]){{1, 0}, {1, 0}}), 0);
    return path;
}

static Path copy_into_runs(const char *file, const char *name)
{
    size_t size;
    char *text = whole_file_read(file, &size, &error);
    Path path = {""};

    assert_true(text && folder_make(seat_path("runs").text, &error) &&
                path_join(&path, seat_path("runs").text, name, &error) &&
                whole_file_replace(path.text, text, &error));
    free(text);
    return path;
}

static RunSummary summary_of(Path path)
{
    RunSummary run;

    assert_true(run_summary_read(path.text, test_content(), &run, &error));
    return run;
}

static int files_in_runs(void)
{
    int count;

    free(folder_list(seat_path("runs").text, "", &count));
    return count;
}

static App *open_past_runs(void)
{
    App *app = seat_title();

    seat_choose_on_title(TITLE_PAST_RUNS);
    return app;
}

static int runs_listed(void)
{
    return seat_page("Past runs")->menu.count;
}

static const Play *press_continue(void)
{
    seat_title();
    seat_tap(SDL_SCANCODE_RETURN);
    return seat_play();
}

static Recorder *another_window_on(Path path)
{
    static Game game;
    Recorder *recorder = recorder_resume(path.text, test_content(), &game, &error);

    assert_non_null(recorder);
    return recorder;
}

TEST(continue_is_the_players_own_run_whatever_lies_newer)
{
    static const char *const OTHERS[] = {"dead", "won", "level", "stage"};
    Path by_sim = seat_path("runs/sim.jsonl");

    leave_a_run("mine");
    for (int i = 0; i < 10 * COUNT_OF(OTHERS); i++) {
        char file[PATH_SIZE];
        char name[32];

        snprintf(file, sizeof file, FORMAT_1 "%s.jsonl", OTHERS[i % COUNT_OF(OTHERS)]);
        snprintf(name, sizeof name, "%d.jsonl", i);
        assert_true(run_is_plainly_past(copy_into_runs(file, name).text));
    }
    assert_true(recorder_close(
        recorder_begin(by_sim.text, test_run("sim", false), (RunMarks){true, true}, &error),
        &error));
    assert_true(run_is_plainly_past(by_sim.text));
    seat_level("@..>");
    seat_flight(1);
    seat_open((Launch){LAUNCH_GAME, .setup = {.seed = "demo"}, .demo = true});
    assert_string_equal(press_continue()->view.game->setup.seed, "mine");
}

TEST(a_seed_cannot_make_a_run_look_past)
{
    static const char SEED[] = "\",\"phase\":\"won\",\"by_sim\":true";

    leave_a_run(SEED);
    assert_string_equal(press_continue()->view.game->setup.seed, SEED);
}

TEST(tries_are_not_listed_and_do_not_pile_up_yet_can_be_watched)
{
    App *app = NULL;

    copy_into_runs(FORMAT_1 "level.jsonl", "from-1.0.jsonl");
    seat_flight(1);
    seat_open((Launch){LAUNCH_GAME, .demo = true});
    for (int i = 0; i < 3; i++) {
        app = seat_level("@>")->screen.app;
        seat_tap(SDL_SCANCODE_RIGHT);
        seat_wait(1500);
    }
    assert_int_equal(files_in_runs(), 2);

    /* Another window's try does not take this one's replay away. */
    assert_true(
        recorder_close(run_folder_begin(app->profile.runs.text, KEPT_AS_TRY, test_level("@>"),
                                        (RunMarks){0}, &(Path){""}, &error),
                       &error));
    seat_choose("Watch the replay");
    assert_string_equal(app->notice.text, "");
    assert_int_equal(reel_length(((ReplayViewer *)app->top)->reel), 1);

    open_past_runs();
    assert_int_equal(runs_listed(), 1);
    seat_tap(SDL_SCANCODE_RETURN);
    seat_choose("Continue");
    assert_int_equal(seat_play()->view.game->setup.mode, MODE_LEVEL);
}

TEST(a_demo_that_is_taken_over_is_saved_from_then_on_as_assisted)
{
    seat_open((Launch){LAUNCH_GAME, .setup = {.seed = "demo"}, .demo = true});
    seat_wait(1000);
    seat_tap(SDL_SCANCODE_LEFT);
    seat_tap(SDL_SCANCODE_SPACE);

    int turn = seat_play()->view.game->turn;
    const Play *resumed = press_continue();

    assert_true(turn > 2);
    assert_int_equal(resumed->view.game->turn, turn);
    assert_true(resumed->record.marks.assisted);
    assert_int_equal(files_in_runs(), 1);
}

TEST(help_is_on_disk_as_soon_as_it_is_given)
{
    static const Launch HELPED[] = {
        {LAUNCH_GAME, .debug = true},
        {LAUNCH_GAME, .demo = true},
        {LAUNCH_GAME, .setup.no_guards = true},
    };
    Path path = seat_run("seat")->record.path;

    assert_false(summary_of(path).marks.assisted);
    seat_tap(SDL_SCANCODE_F1);
    assert_true(summary_of(path).marks.assisted);
    for (int i = 0; i < COUNT_OF(HELPED); i++) {
        seat_open(HELPED[i]);
        assert_true(summary_of(seat_play()->record.path).marks.assisted);
    }
}

TEST(an_invulnerable_run_of_release_1_is_assisted_and_not_for_continue)
{
    RunSummary run = summary_of(copy_into_runs(FORMAT_1 "boss.jsonl", "old.jsonl"));

    assert_true(run.setup.invulnerable && run.marks.assisted);
    assert_false(run_awaits_player(&run));
    open_past_runs();
    seat_tap(SDL_SCANCODE_RETURN);
    seat_choose("Continue");
    assert_true(seat_play()->record.marks.assisted);
}

TEST(the_overlay_on_a_replay_marks_a_run_only_if_it_is_unfinished)
{
    Path keyed = leave_a_run("keyed");
    Path flagged = leave_a_run("flagged");
    Path finished = copy_into_runs(FORMAT_1 "dead.jsonl", "dead.jsonl");

    seat_open((Launch){LAUNCH_REPLAY, .file = keyed.text});
    seat_wait(500);
    assert_false(summary_of(keyed).marks.assisted);
    seat_tap(SDL_SCANCODE_F1);
    assert_true(summary_of(keyed).marks.assisted);
    seat_open((Launch){LAUNCH_REPLAY, .file = flagged.text, .debug = true});
    assert_true(summary_of(flagged).marks.assisted);
    seat_open((Launch){LAUNCH_REPLAY, .file = finished.text, .debug = true});
    assert_false(summary_of(finished).marks.assisted);
}

TEST(the_overlay_stays_shut_on_a_run_that_another_window_is_playing)
{
    Path path = leave_a_run("seat");
    Recorder *other = another_window_on(path);
    const App *app = seat_open((Launch){LAUNCH_REPLAY, .file = path.text, .debug = true});

    seat_tap(SDL_SCANCODE_F1);
    assert_false(overlay_shown(((ReplayViewer *)app->top)->view.overlay));
    assert_contains(app->notice.text, "Another window");
    assert_true(recorder_close(other, &error));
}

static void ask_to_delete(void)
{
    seat_tap(SDL_SCANCODE_RETURN);
    seat_choose("Delete…");
    seat_page("Delete this run?");
}

TEST(deleting_asks_first_and_takes_just_that_run)
{
    Path kept = leave_a_run("kept");
    Path doomed = copy_into_runs(FORMAT_1 "dead.jsonl", "doomed.jsonl");

    open_past_runs();
    ask_to_delete();
    seat_tap(SDL_SCANCODE_RETURN);
    seat_page("Finished");
    assert_true(file_exists(doomed.text));
    seat_tap(SDL_SCANCODE_RETURN);
    seat_choose("Delete it");
    assert_int_equal(runs_listed(), 1);
    assert_string_equal(menu_selected(&seat_page(NULL)->menu)->cells[1], "kept");
    assert_true(file_exists(kept.text) && !file_exists(doomed.text));
}

static void click_row(int index)
{
    seat_click_box(menu_row_box(&seat_page(NULL)->menu, index));
}

TEST(the_mouse_deletes_an_unreadable_file_but_not_by_a_double_click)
{
    Path junk = copy_into_runs(FORMAT_1 "scores.json", "junk.jsonl");

    open_past_runs();
    click_row(0);

    SDL_Rect delete_row = menu_row_box(&seat_page("Unreadable")->menu, 1);

    seat_click_box(delete_row);
    seat_click_box(delete_row);
    assert_true(file_exists(junk.text));
    click_row(1);
    click_row(0);
    assert_int_equal(runs_listed(), 0);
    assert_false(file_exists(junk.text));
}

TEST(a_controller_deletes_a_run)
{
    static const SDL_GameControllerButton PRESSES[] = {
        SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_A,
        SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_A};
    Path path = leave_a_run("seat");

    open_past_runs();
    for (int i = 0; i < COUNT_OF(PRESSES); i++) {
        assert_true(file_exists(path.text));
        seat_push((SDL_Event){.cbutton = {SDL_CONTROLLERBUTTONDOWN, .button = (Uint8)PRESSES[i]}});
        seat_push((SDL_Event){.cbutton = {SDL_CONTROLLERBUTTONUP, .button = (Uint8)PRESSES[i]}});
        seat_frame(1);
    }
    assert_false(file_exists(path.text));
}

TEST(a_run_that_another_window_is_writing_is_not_deleted)
{
    Path path = leave_a_run("seat");
    Recorder *other = another_window_on(path);
    const App *app = open_past_runs();

    ask_to_delete();
    seat_choose("Delete it");
    assert_contains(app->notice.text, "in use");
    assert_int_equal(runs_listed(), 1);
    assert_true(file_exists(path.text));
    assert_true(recorder_close(other, &error));
}

TEST(a_run_that_is_dropped_on_the_title_is_copied_in_and_any_other_file_is_not)
{
    App *app = seat_title();
    size_t size;

    assert_true(whole_file_replace(seat_path("notes.jsonl").text, "notes\n", &error));
    seat_drop(seat_path("notes.jsonl").text);
    assert_contains(app->notice.text, "That run was not added.");
    assert_contains(app->notice.text, "notes.jsonl:1");
    assert_false(file_exists(seat_path("runs").text));

    seat_drop(FORMAT_1 "flight.jsonl");
    seat_drop(FORMAT_1 "flight.jsonl");

    RunList list = run_list_open(app);
    char *original = whole_file_read(FORMAT_1 "flight.jsonl", &size, &error);
    char *copy = whole_file_read(run_list_path(&list, 0).text, &size, &error);

    assert_int_equal(list.count, 2);
    assert_string_equal(copy, original);
    free(original);
    free(copy);
    run_list_close(&list);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(continue_is_the_players_own_run_whatever_lies_newer, seat_clear),
        cmocka_unit_test_teardown(a_seed_cannot_make_a_run_look_past, seat_clear),
        cmocka_unit_test_teardown(tries_are_not_listed_and_do_not_pile_up_yet_can_be_watched,
                                  seat_clear),
        cmocka_unit_test_teardown(a_demo_that_is_taken_over_is_saved_from_then_on_as_assisted,
                                  seat_clear),
        cmocka_unit_test_teardown(help_is_on_disk_as_soon_as_it_is_given, seat_clear),
        cmocka_unit_test_teardown(an_invulnerable_run_of_release_1_is_assisted_and_not_for_continue,
                                  seat_clear),
        cmocka_unit_test_teardown(the_overlay_on_a_replay_marks_a_run_only_if_it_is_unfinished,
                                  seat_clear),
        cmocka_unit_test_teardown(the_overlay_stays_shut_on_a_run_that_another_window_is_playing,
                                  seat_clear),
        cmocka_unit_test_teardown(deleting_asks_first_and_takes_just_that_run, seat_clear),
        cmocka_unit_test_teardown(the_mouse_deletes_an_unreadable_file_but_not_by_a_double_click,
                                  seat_clear),
        cmocka_unit_test_teardown(
            a_run_that_is_dropped_on_the_title_is_copied_in_and_any_other_file_is_not, seat_clear),
        cmocka_unit_test_teardown(a_controller_deletes_a_run, seat_clear),
        cmocka_unit_test_teardown(a_run_that_another_window_is_writing_is_not_deleted, seat_clear),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
