#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bot/bot.h"
#include "files/json/merge_patch.h"
#include "files/runs/recorder.h"
#include "files/runs/replay.h"
#include "files/runs/run_summary.h"
#include "files/state/migrations.h"
#include "files/whole_file.h"
#include "game/stage.h"
#include "platform/process.h"
#include "support/check.h"
#include "support/games.h"
#include "support/stored.h"
#include "support/system.h"

static Path folder, run;
static Game loaded;
static Error error;

static void move_member(json_t *state, const char *from, const char *to)
{
    json_t *internal = json_object_get(state, "internal");

    json_object_set(internal, to, json_object_get(internal, from));
    json_object_del(internal, from);
}

/* To try a chain of steps, this program is linked with a made-up past in place of migrations.c: the
 * score was once "points", and before that "marks". */
static json_t *renaming(const json_t *state, const char *from, const char *to)
{
    json_t *value = json_object_get(json_object_get(state, "internal"), from);

    return json_pack("{s{sO* sn}}", "internal", to, value, from);
}

static json_t *marks_become_points(const json_t *state, Changes changes)
{
    (void)changes;
    return renaming(state, "marks", "points");
}

static json_t *points_become_score(const json_t *state, Changes changes)
{
    (void)changes;
    return renaming(state, "points", "score");
}

Migration *const MIGRATIONS[] = {marks_become_points, points_become_score, NULL};

/* Stands in for the C library's, to tell how much of the run was there at the last sync. */
static _Atomic off_t synced_size;

int fsync(int fd)
{
    struct stat status;

    if (fstat(fd, &status) == 0 && S_ISREG(status.st_mode))
        synced_size = status.st_size;
    return 0;
}

static bool all_is_synced(void)
{
    struct stat status;

    assert_int_equal(stat(run.text, &status), 0);
    return status.st_size == synced_size;
}

static bool all_is_soon_synced(void)
{
    for (int naps = 0; naps < 30000 && !all_is_synced(); naps++)
        usleep(1000);
    return all_is_synced();
}

static void succeed(bool done)
{
    if (!done)
        fail_msg("%s", error.message);
}

static Recorder *begin(const Game *game)
{
    unlink(run.text);

    Recorder *recorder = recorder_begin(run.text, game, (RunMarks){0}, &error);

    succeed(recorder);
    return recorder;
}

static bool act(Recorder *recorder, Game *game, Action action)
{
    game_act(game, action);
    return recorder_record(recorder, action, game, &error);
}

static void assert_step_is(Replay *replay, int step, json_t *wanted)
{
    succeed(replay_seek(replay, step, &loaded, &error));

    json_t *got = stored_state(&loaded);

    assert_true(json_equal(got, wanted));
    json_decref(got);
}

static void assert_run_ends_as(const Game *game, int length)
{
    Replay *replay = replay_open(run.text, test_content(), &error);
    json_t *wanted = stored_state(game);

    succeed(replay);
    assert_int_equal(replay_length(replay), length);
    assert_step_is(replay, length, wanted);
    json_decref(wanted);
    replay_close(replay);
}

TEST(a_replay_seeks_to_any_step_in_any_order)
{
    enum { STEPS = 900, KEPT_EVERY = 30 };
    Game *game = test_run("seek", true);
    Recorder *recorder = begin(game);
    Bot *bot = bot_new();
    json_t *kept = json_array();
    int second_floor = -1;

    for (int step = 0; step < STEPS; step++) {
        if (step % KEPT_EVERY == 0)
            json_array_append_new(kept, stored_state(game));
        if (step == 200 && game->phase == PHASE_HOUSE)
            stage_take_stairs(game, game->floor.stairs);
        succeed(act(recorder, game,
                    step == 300 ? ACTION_SKIP : bot_choose_as(bot, game, TEMPER_RECKLESS)));
        if (second_floor < 0 && game->floor.number == 2)
            second_floor = step + 1;
    }
    succeed(recorder_close(recorder, &error));

    Replay *replay = replay_open(run.text, test_content(), &error);
    RunSummary summary;

    succeed(replay);
    assert_int_equal(replay_length(replay), STEPS);
    assert_int_equal(replay_floor_step(replay, 1), 0);
    assert_int_equal(replay_floor_step(replay, 2), second_floor);
    assert_int_equal(replay_floor_step(replay, FLOOR_COUNT), -1);
    for (int i = 0; i < STEPS / KEPT_EVERY; i++) {
        int which = i * 17 % (STEPS / KEPT_EVERY);

        assert_step_is(replay, which * KEPT_EVERY, json_array_get(kept, (size_t)which));
    }
    succeed(run_summary_read(run.text, test_content(), &summary, &error));
    assert_string_equal(summary.setup.seed, "seek");
    assert_int_equal(summary.floor, game->floor.number);
    assert_int_equal(summary.turn, game->turn);
    assert_int_equal(summary.score, game->score);
    replay_close(replay);
    json_decref(kept);
    bot_free(bot);
}

TEST(a_file_cut_at_any_byte_opens_at_its_last_whole_line)
{
    Game *game = test_level("title: cut\n@.k..>");
    Recorder *recorder = begin(game);
    size_t size;

    for (int i = 0; i < 5; i++)
        succeed(act(recorder, game, ACTION_EAST));
    succeed(recorder_close(recorder, &error));

    char *text = whole_file_read(run.text, &size, &error);
    int lines = 8; /* the header, the first state, five actions and the state that won */

    assert_int_equal(game->phase, PHASE_WON);
    while (size-- > 0) {
        RunSummary summary;

        lines -= text[size] == '\n';
        assert_int_equal(truncate(run.text, (off_t)size), 0);
        assert_int_equal(run_summary_read(run.text, test_content(), &summary, &error), lines >= 2);
        if (lines >= 2)
            assert_int_equal(summary.turn, lines - 2);
        else
            assert_contains(error.message, "the file ends before its first state");
    }
    assert_int_equal(lines, 0);
    free(text);
}

TEST(play_goes_on_through_a_full_disk_and_the_file_catches_up)
{
    Game *game = test_level("@........>");
    Recorder *recorder = begin(game);
    size_t size;

    succeed(act(recorder, game, ACTION_EAST));
    free(whole_file_read(run.text, &size, &error));
    system_limit_files(size + 10);

    bool first = act(recorder, game, ACTION_EAST);
    bool second = act(recorder, game, ACTION_WAIT);

    system_unlimit_files();
    assert_false(first || second);
    assert_contains(error.message, "the run cannot be saved: File too large");
    succeed(act(recorder, game, ACTION_WAIT));
    assert_int_equal(game->turn, 4);
    assert_run_ends_as(game, 2);
    succeed(recorder_close(recorder, &error));
}

TEST(a_read_only_folder_is_told)
{
#ifdef _WIN32
    skip(); /* a folder's read-only attribute means nothing there */
#else
    enum { NOBODY = 65534 };
    const Game *game = test_level("@.>");
    uid_t user = geteuid();

    if (user == 0 && seteuid(NOBODY) != 0) /* root may write anywhere */
        skip();
    chmod(folder.text, S_IRUSR | S_IXUSR);

    Recorder *recorder = recorder_begin(run.text, game, (RunMarks){0}, &error);

    assert_int_equal(seteuid(user), 0);
    assert_int_equal(chmod(folder.text, S_IRWXU), 0);
    assert_null(recorder);
    assert_contains(error.message, "run.jsonl: the run cannot be saved: Permission denied");
#endif
}

TEST(a_run_is_synced_when_it_begins_on_a_new_floor_and_on_quitting)
{
    Game *game = test_run("sync", false);

    stage_take_stairs(game, game->floor.stairs);

    Recorder *recorder = begin(game);

    assert_true(all_is_synced());
    succeed(act(recorder, game, ACTION_COAST));
    assert_false(all_is_synced());
    succeed(act(recorder, game, ACTION_SKIP));
    assert_int_equal(game->floor.number, 2);
    assert_true(all_is_soon_synced());
    succeed(act(recorder, game, ACTION_WAIT) && recorder_close(recorder, &error));
    assert_true(all_is_synced());
}

TEST(the_assisted_mark_lasts)
{
    Game *game = test_level("@.>");
    Recorder *recorder = begin(game);
    RunSummary summary;

    assert_false(recorder_marks(recorder).assisted);
    succeed(recorder_mark_assisted(recorder, &error));
    succeed(recorder_close(recorder, &error));
    recorder = recorder_resume(run.text, test_content(), game, &error);
    succeed(recorder);
    assert_true(recorder_marks(recorder).assisted);
    succeed(act(recorder, game, ACTION_EAST));
    succeed(act(recorder, game, ACTION_EAST));
    succeed(recorder_close(recorder, &error));
    succeed(run_summary_read(run.text, test_content(), &summary, &error));
    assert_true(summary.marks.assisted);
    assert_int_equal(summary.phase, PHASE_WON);
}

TEST(a_new_run_never_replaces_a_file)
{
    Game *game = test_level("@.>");

    succeed(recorder_close(begin(game), &error));
    assert_null(recorder_begin(run.text, test_run("other", false), (RunMarks){0}, &error));
    assert_contains(error.message, "File exists");
    assert_run_ends_as(test_level("@.>"), 0);
}

static json_t *as_of_two_versions_ago(const Game *game)
{
    json_t *old = stored_state(game);

    move_member(old, "score", "marks");
    json_object_set_new(json_object_get(old, "internal"), "version",
                        json_integer(INTERNAL_VERSION - 2));
    return old;
}

static void write_old_run(Game *game)
{
    json_t *first = as_of_two_versions_ago(game);

    game_act(game, ACTION_EAST);
    game->score = 77;

    json_t *second = as_of_two_versions_ago(game);
    json_t *patch = merge_patch_between(first, second);
    FILE *file = fopen(run.text, "w");

    fputs("{\"format\":1}\n{\"state\":", file);
    json_dumpf(first, file, 0);
    fputs("}\n{\"action\":\"east\",\"patch\":", file);
    json_dumpf(patch, file, 0);
    fputs("}\n", file);
    fclose(file);
    json_decref(first);
    json_decref(second);
    json_decref(patch);
}

TEST(an_older_internal_is_upgraded_and_nothing_is_rewritten)
{
    Game *game = test_level("@....>");
    size_t old_size;
    size_t size;

    write_old_run(game);

    char *old = whole_file_read(run.text, &old_size, &error);

    assert_run_ends_as(game, 1);

    Recorder *recorder = recorder_resume(run.text, test_content(), game, &error);

    succeed(recorder);
    assert_int_equal(game->score, 77);
    succeed(act(recorder, game, ACTION_EAST) && recorder_close(recorder, &error));
    assert_run_ends_as(game, 2);

    char *text = whole_file_read(run.text, &size, &error);

    assert_memory_equal(text, old, old_size);
    assert_memory_equal(text + old_size, "{\"state\":", strlen("{\"state\":"));
    assert_contains(text + old_size, "\"score\":77");
    free(old);
    free(text);
}

TEST(a_run_is_synced_on_entering_a_room_and_not_on_every_turn)
{
    Game *game = test_run("sync", true);
    Recorder *recorder = begin(game);
    Bot *bot = bot_new();

    do {
        succeed(act(recorder, game, bot_choose(bot, game)));
        assert_true(game_event(game, EVENT_AREA_ENTERED) ? all_is_soon_synced() : !all_is_synced());
    } while (!game_event(game, EVENT_AREA_ENTERED));
    succeed(recorder_close(recorder, &error));
    bot_free(bot);
}

static long long size_of_run(void)
{
    struct stat status;

    assert_int_equal(stat(run.text, &status), 0);
    return status.st_size;
}

TEST(a_long_stay_on_one_floor_gets_whole_states_to_go_on_from)
{
    Game *game = test_level("@.>");
    Recorder *recorder = begin(game);

    while (size_of_run() < 600 << 10)
        succeed(act(recorder, game, ACTION_WAIT));
    succeed(recorder_close(recorder, &error));

    FILE *file = fopen(run.text, "r+");

    fseek(file, 100 << 10, SEEK_SET);
    fputs("\ndamage\n", file);
    fclose(file);
    assert_null(recorder_resume(run.text, test_content(), &loaded, &error));
    recorder = recorder_resume_unchecked(run.text, test_content(), &loaded, &error);
    succeed(recorder);
    assert_int_equal(loaded.turn, game->turn);
    succeed(recorder_close(recorder, &error));
}

TEST(a_step_on_a_wide_level_stores_only_what_it_reveals)
{
    enum { WIDTH = MAX_LEVEL_SIDE, HEIGHT = 2 * MAX_LIGHT + 1, STEPS = 40 };
    static char text[HEIGHT * (WIDTH + 1) + 1];

    for (int i = 0; i < HEIGHT * (WIDTH + 1); i++)
        text[i] = i % (WIDTH + 1) == WIDTH ? '\n' : '.';
    text[0] = '>';
    text[HEIGHT / 2 * (WIDTH + 1) + WIDTH - STEPS - 1] = '@';

    Game *game = test_level(text);

    game->chair_in = STEPS + 1;

    Recorder *recorder = begin(game);

    for (int i = 0; i < STEPS; i++) {
        long long before = size_of_run();

        succeed(act(recorder, game, ACTION_EAST));
        assert_in_range(size_of_run() - before, 1, 2000);
    }
    succeed(recorder_close(recorder, &error));
    assert_run_ends_as(game, STEPS);
    assert_memory_equal(loaded.floor.memory, game->floor.memory, (size_t)WIDTH * HEIGHT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_seeks_to_any_step_in_any_order),
        cmocka_unit_test(a_file_cut_at_any_byte_opens_at_its_last_whole_line),
        cmocka_unit_test(play_goes_on_through_a_full_disk_and_the_file_catches_up),
        cmocka_unit_test(a_read_only_folder_is_told),
        cmocka_unit_test(a_run_is_synced_when_it_begins_on_a_new_floor_and_on_quitting),
        cmocka_unit_test(the_assisted_mark_lasts),
        cmocka_unit_test(a_new_run_never_replaces_a_file),
        cmocka_unit_test(an_older_internal_is_upgraded_and_nothing_is_rewritten),
        cmocka_unit_test(a_run_is_synced_on_entering_a_room_and_not_on_every_turn),
        cmocka_unit_test(a_long_stay_on_one_floor_gets_whole_states_to_go_on_from),
        cmocka_unit_test(a_step_on_a_wide_level_stores_only_what_it_reveals),
    };

    folder = system_temporary_folder();
    if (!process_begin() || !path_join(&run, folder.text, "run.jsonl", &error))
        return EXIT_FAILURE;

    int failures = cmocka_run_group_tests(tests, NULL, NULL);

    unlink(run.text);
    return failures + (rmdir(folder.text) != 0); /* which fails if a draft was left behind */
}
