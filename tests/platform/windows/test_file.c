/* What Windows does its own way: names, sharing, attributes and the user's folder. */
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "platform/file.h"
#include "platform/folder.h"
#include "platform/journal.h"
#include "platform/process.h"
#include "platform/thread.h"
#include "support/check.h"
#include "support/scratch.h"

static Error error;

static bool replace(const char *name, const char *text)
{
    return file_replace(scratch_path(name).text, text, strlen(text), &error);
}

TEST(either_slash_parts_a_path)
{
    assert_string_equal(path_name("C:\\levels/rooms\\hall.txt"), "hall.txt");
    assert_string_equal(path_folder("C:\\levels\\rooms/hall.txt").text, "C:\\levels\\rooms");
    assert_true(folder_make(scratch_path("one\\two/three").text, &error));
    assert_true(replace("one/two\\three\\file", "text"));
}

TEST(names_are_unicode_on_the_disk)
{
    wchar_t wide[PATH_SIZE];

    assert_true(replace("é本.txt", "text"));
    MultiByteToWideChar(CP_UTF8, 0, scratch_path("é本.txt").text, -1, wide, PATH_SIZE);
    assert_int_not_equal(GetFileAttributesW(wide), INVALID_FILE_ATTRIBUTES);
}

TEST(a_device_is_delivered_to_but_not_replaced_or_read)
{
    assert_true(file_deliver("NUL", "text", 4, &error));
    assert_false(file_replace("NUL", "text", 4, &error));
    assert_null(file_open_ordinary("NUL", &(long long){0}, &error));
    assert_contains(error.message, "NUL: it must be an ordinary file");
}

static void close_soon(void *file)
{
    Sleep(50);
    fclose(file);
}

TEST(a_file_is_replaced_once_its_reader_lets_go_and_kept_if_that_never_happens)
{
    scratch_put("file", "old");

    FILE *reader = fopen(scratch_path("file").text, "rb");

    assert_false(replace("file", "new"));
    assert_contains(error.message, "file: Permission denied");
    assert_string_equal(scratch_text("file"), "old");
    assert_int_equal(scratch_count(), 1);

    Thread *closer = thread_start(close_soon, reader);

    assert_true(replace("file", "new"));
    thread_join(closer);
    assert_string_equal(scratch_text("file"), "new");
}

TEST(a_journal_that_is_opened_again_gets_no_carriage_returns)
{
    scratch_put("run", "first\n");

    Journal *journal = journal_open(scratch_path("run").text, &error);

    assert_true(journal && journal_append(journal, "next\n", 5, &error));
    assert_true(journal_close(journal, &error));
    assert_string_equal(scratch_text("run"), "first\nnext\n");
}

TEST(the_users_folder_is_in_appdata)
{
    Path folder;

    assert_true(folder_of_user("game", &folder, &error));
    assert_string_equal(path_folder(folder.text).text, getenv("APPDATA"));
    assert_string_equal(path_name(folder.text), "game");
    assert_true(RemoveDirectoryA(folder.text));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(either_slash_parts_a_path, scratch_clear),
        cmocka_unit_test_teardown(names_are_unicode_on_the_disk, scratch_clear),
        cmocka_unit_test(a_device_is_delivered_to_but_not_replaced_or_read),
        cmocka_unit_test_teardown(
            a_file_is_replaced_once_its_reader_lets_go_and_kept_if_that_never_happens,
            scratch_clear),
        cmocka_unit_test_teardown(a_journal_that_is_opened_again_gets_no_carriage_returns,
                                  scratch_clear),
        cmocka_unit_test(the_users_folder_is_in_appdata),
    };

    process_begin();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
