/* Replacing a file, and finding and listing folders. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/number.h"
#include "platform/file.h"
#include "platform/folder.h"
#include "platform/process.h"
#include "support/check.h"
#include "support/scratch.h"
#include "support/system.h"

static Error error;

static bool replace(const char *name, const char *text)
{
    return file_replace(scratch_path(name).text, text, strlen(text), &error);
}

TEST(a_file_is_replaced_but_not_a_read_only_one_or_a_folder)
{
    assert_true(replace("file", "first\n") && replace("file", "next\n"));
    assert_string_equal(scratch_text("file"), "next\n");

    scratch_put("locked", "old");
    chmod(scratch_path("locked").text, 0444);
    assert_false(replace("locked", "new"));
    assert_contains(error.message, "locked: the file is read-only");
    assert_string_equal(scratch_text("locked"), "old");

    assert_true(folder_make(scratch_path("folder").text, &error));
    assert_false(replace("folder", "new"));
    assert_contains(error.message, "folder: it must be an ordinary file");
    assert_int_equal(scratch_count(), 3);
}

TEST(a_file_that_is_moved_aside_takes_a_free_name)
{
    Path aside;

    scratch_put("file", "later");
    scratch_put("file.old-1", "earlier");
    assert_true(file_move_aside(scratch_path("file").text, "old", &aside, &error));
    assert_string_equal(scratch_text("file.old-1"), "earlier");
    assert_string_equal(scratch_text("file.old-2"), "later");
    assert_false(file_exists(scratch_path("file").text));
}

TEST(a_failed_replacement_leaves_the_old_file_and_no_draft)
{
    scratch_put("file", "old");
    system_limit_files(4);

    bool replaced = replace("file", "far too long");

    system_unlimit_files();
    assert_false(replaced);
    assert_contains(error.message, "file: File too large");
    assert_string_equal(scratch_text("file"), "old");
    assert_int_equal(scratch_count(), 1);
}

TEST(a_folder_is_listed_by_the_bytes_of_its_names)
{
    static const char *const NAMES[] = {"10.txt", "9.txt", "B.txt", "a.txt", "é.txt"};
    int count;

    for (int i = COUNT_OF(NAMES) - 1; i >= 0; i--)
        scratch_put(NAMES[i], "");
    scratch_put("other.png", "");
    assert_true(folder_make(scratch_path("folder.txt").text, &error));

    FolderEntry *files = folder_list(scratch_path("").text, ".txt", &count);

    assert_int_equal(count, COUNT_OF(NAMES));
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        assert_string_equal(files[i].name, NAMES[i]);
    free(files);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_file_is_replaced_but_not_a_read_only_one_or_a_folder,
                                  scratch_clear),
        cmocka_unit_test_teardown(a_file_that_is_moved_aside_takes_a_free_name, scratch_clear),
        cmocka_unit_test_teardown(a_failed_replacement_leaves_the_old_file_and_no_draft,
                                  scratch_clear),
        cmocka_unit_test_teardown(a_folder_is_listed_by_the_bytes_of_its_names, scratch_clear),
    };

    process_begin();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
