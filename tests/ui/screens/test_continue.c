/* Continue on a file that is too long to be checked at once. */
#include "files/runs/run_summary.h"
#include "files/whole_file.h"
#include "support/check.h"
#include "support/games.h"
#include "support/seat.h"

enum { LONG_ENOUGH = 8 * REPLAY_SLICE, CHECKED_MS = 1000 };

static Error error;
static Path run;
static char *left; /* the file's text */

static char *text_of(Path path)
{
    size_t size;
    char *text = whole_file_read(path.text, &size, &error);

    assert_non_null(text);
    return text;
}

static bool run_is_as_left(void)
{
    char *text = text_of(run);
    bool same = strcmp(text, left) == 0;

    free(text);
    return same;
}

/* One turn into a run, with `line` among many copies of its first state. */
static void leave_a_long_run(const char *line)
{
    run = seat_run("long")->record.path;
    seat_tap(SDL_SCANCODE_SPACE);
    seat_close();

    char *text = text_of(run);
    const char *state = strchr(text, '\n') + 1;
    const char *turn = strchr(state, '\n') + 1;
    FILE *file = fopen(run.text, "w");

    fwrite(text, 1, (size_t)(state - text), file);
    while (ftell(file) < LONG_ENOUGH)
        fwrite(state, 1, (size_t)(turn - state), file);
    fputs(line, file);
    fputs(state, file);
    fclose(file);
    free(text);
    left = text_of(run);
}

static const Play *continue_and_play_a_turn(void)
{
    seat_title();
    seat_tap(SDL_SCANCODE_RETURN);
    seat_tap(SDL_SCANCODE_SPACE);
    assert_non_null(seat_play()->record.check.reading);
    assert_true(run_is_as_left());
    return seat_play();
}

static int files_in_runs(void)
{
    int count;

    free(folder_list(seat_path("runs").text, "", &count));
    return count;
}

static void assert_file_ends(Path path, int steps, int turn)
{
    static Game game;
    Replay *replay = replay_open(path.text, test_content(), &error);

    assert_non_null(replay);
    assert_int_equal(replay_length(replay), steps);
    assert_true(replay_seek(replay, steps, &game, &error));
    assert_int_equal(game.turn, turn);
    replay_close(replay);
}

TEST(turns_played_during_the_check_are_saved_and_then_join_a_whole_file)
{
    leave_a_long_run("");

    const Play *play = continue_and_play_a_turn();

    assert_file_ends(play->record.check.sequel, 1, 2);
    seat_wait(CHECKED_MS);
    assert_int_equal(files_in_runs(), 1);
    seat_tap(SDL_SCANCODE_SPACE);
    assert_file_ends(run, 3, 3);
    assert_string_equal(play->screen.app->notice.text, "");
}

TEST(quitting_sees_the_check_through)
{
    leave_a_long_run("");
    continue_and_play_a_turn();
    seat_close();
    assert_int_equal(files_in_runs(), 1);
    assert_file_ends(run, 2, 2);
}

TEST(help_during_the_check_marks_the_file_itself)
{
    RunSummary summary;

    leave_a_long_run("");
    continue_and_play_a_turn();
    seat_tap(SDL_SCANCODE_F1);
    assert_true(run_summary_read(run.text, test_content(), &summary, &error));
    assert_true(summary.marks.assisted);
    assert_int_equal(summary.turn, 2);
}

TEST(a_damaged_file_is_told_and_never_changed_and_the_run_goes_on_in_another)
{
    leave_a_long_run("{\"action\":\"wait\",\"patch\":{\"player\":{\"x\":-5}}}\n");

    const Play *play = continue_and_play_a_turn();

    seat_wait(CHECKED_MS);
    assert_contains(play->screen.app->notice.text, "goes on in a new one");
    assert_contains(play->screen.app->notice.text, "where nobody can stand");
    seat_tap(SDL_SCANCODE_SPACE);
    assert_file_ends(play->record.path, 2, 3);
    assert_false(play->record.marks.assisted);
    seat_close();
    assert_true(run_is_as_left());
}

TEST(leaving_before_a_turn_changes_nothing)
{
    leave_a_long_run("");
    seat_title();
    seat_tap(SDL_SCANCODE_RETURN);
    seat_close();
    assert_true(run_is_as_left());
    assert_int_equal(files_in_runs(), 1);
}

static int clear(void **state)
{
    free(left);
    left = NULL;
    return seat_clear(state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(
            turns_played_during_the_check_are_saved_and_then_join_a_whole_file, clear),
        cmocka_unit_test_teardown(quitting_sees_the_check_through, clear),
        cmocka_unit_test_teardown(help_during_the_check_marks_the_file_itself, clear),
        cmocka_unit_test_teardown(
            a_damaged_file_is_told_and_never_changed_and_the_run_goes_on_in_another, clear),
        cmocka_unit_test_teardown(leaving_before_a_turn_changes_nothing, clear),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
