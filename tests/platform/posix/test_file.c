/* What only POSIX has: modes, symbolic links, pipes and the XDG folders. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/number.h"
#include "platform/file.h"
#include "platform/folder.h"
#include "platform/process.h"
#include "support/check.h"
#include "support/scratch.h"

static Error error;

static bool replace(const char *name, const char *text)
{
    return file_replace(scratch_path(name).text, text, strlen(text), &error);
}

static struct stat status_of(const char *name)
{
    struct stat status;

    assert_int_equal(lstat(scratch_path(name).text, &status), 0);
    return status;
}

static void make_link(const char *name, const char *target)
{
    assert_int_equal(symlink(target, scratch_path(name).text), 0);
}

TEST(a_replaced_file_keeps_its_permissions_and_a_new_one_obeys_the_umask)
{
    static const mode_t MODES[] = {0600, 0666, 0750};

    umask(027);
    assert_true(replace("file", "first"));
    assert_int_equal(status_of("file").st_mode & 0777, 0640);
    for (int i = 0; i < COUNT_OF(MODES); i++) {
        chmod(scratch_path("file").text, MODES[i]);
        assert_true(replace("file", "next"));
        assert_int_equal(status_of("file").st_mode & 0777, MODES[i]);
    }
    assert_string_equal(scratch_text("file"), "next");
    assert_int_equal(scratch_count(), 1);
}

TEST(links_are_written_through_even_to_a_file_that_is_not_there_yet)
{
    assert_true(folder_make(scratch_path("far").text, &error));
    make_link("first", scratch_path("far/second").text);
    make_link("far/second", "file");
    assert_true(replace("first", "made"));
    assert_string_equal(scratch_text("far/file"), "made");
    assert_true(replace("first", "replaced"));
    assert_string_equal(scratch_text("far/file"), "replaced");
    assert_true(S_ISLNK(status_of("first").st_mode) && S_ISLNK(status_of("far/second").st_mode));
}

TEST(a_loop_and_a_pipe_are_not_replaced)
{
    make_link("loop", "loop");
    assert_false(replace("loop", "new"));
    assert_true(S_ISLNK(status_of("loop").st_mode));

    mkfifo(scratch_path("pipe").text, 0600);
    assert_false(replace("pipe", "new"));
    assert_contains(error.message, "pipe: it must be an ordinary file");
    assert_true(S_ISFIFO(status_of("pipe").st_mode));
}

TEST(the_longest_name_can_be_replaced)
{
    char name[FILE_NAME_SIZE] = "";

    memset(name, 'n', sizeof name - 1);
    assert_true(replace(name, "text"));
    assert_string_equal(scratch_text(name), "text");
}

TEST(moving_aside_takes_a_free_name_and_keeps_a_link)
{
    Path aside;

    scratch_put("file", "later");
    scratch_put("file.old-1", "earlier");
    make_link("link", "file");
    assert_true(file_move_aside(scratch_path("link").text, "old", &aside, &error));
    assert_string_equal(scratch_text("file.old-1"), "earlier");
    assert_string_equal(scratch_text("file.old-2"), "later");
    assert_true(file_name_is_taken(scratch_path("link").text));
    assert_false(file_exists(scratch_path("link").text));
}

TEST(only_a_full_path_in_xdg_data_home_is_obeyed)
{
    static const char *const IGNORED[] = {"", "relative"};
    Path folder;

    setenv("HOME", scratch_path("home").text, true);
    for (int i = 0; i < COUNT_OF(IGNORED); i++) {
        setenv("XDG_DATA_HOME", IGNORED[i], true);
        assert_true(folder_of_user("game", &folder, &error));
        assert_string_equal(folder.text, scratch_path("home/.local/share/game").text);
    }
    unsetenv("HOME");
    assert_false(folder_of_user("game", &folder, &error));
    assert_contains(error.message, "HOME");
    setenv("XDG_DATA_HOME", scratch_path("data").text, true);
    assert_true(folder_of_user("game", &folder, &error));
    assert_true(S_ISDIR(status_of("data/game").st_mode));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(
            a_replaced_file_keeps_its_permissions_and_a_new_one_obeys_the_umask, scratch_clear),
        cmocka_unit_test_teardown(links_are_written_through_even_to_a_file_that_is_not_there_yet,
                                  scratch_clear),
        cmocka_unit_test_teardown(a_loop_and_a_pipe_are_not_replaced, scratch_clear),
        cmocka_unit_test_teardown(the_longest_name_can_be_replaced, scratch_clear),
        cmocka_unit_test_teardown(moving_aside_takes_a_free_name_and_keeps_a_link, scratch_clear),
        cmocka_unit_test_teardown(only_a_full_path_in_xdg_data_home_is_obeyed, scratch_clear),
    };

    process_begin();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
