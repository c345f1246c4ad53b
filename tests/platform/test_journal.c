/* The append-only file, on a disk that has no hard links and may be slow or failing. */
#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "platform/journal.h"
#include "support/check.h"
#include "support/scratch.h"
#include "support/system.h"

static Error error;
static atomic_bool disk_is_busy, disk_is_failing;
static atomic_int syncs_begun, syncs_done;

/* These two stand in for the C library's. */

#ifndef _WIN32
int link(const char *from, const char *to)
{
    (void)from;
    (void)to;
    errno = EPERM;
    return -1;
}
#endif

int fsync(int fd)
{
    bool fails = atomic_exchange(&disk_is_failing, false);

    (void)fd;
    syncs_begun++;
    for (int naps = 0; disk_is_busy && naps < 10000; naps++)
        usleep(1000);
    syncs_done++;
    errno = EIO;
    return fails ? -1 : 0;
}

static Journal *create(const char *name)
{
    Journal *journal = journal_create(scratch_path(name).text, "first\n", 6, &error);

    assert_non_null(journal);
    syncs_begun = syncs_done = 0;
    return journal;
}

static void wait_for_a_sync_to_begin(void)
{
    for (int naps = 0; syncs_begun == 0 && naps < 30000; naps++)
        usleep(1000);
    assert_int_equal(syncs_begun, 1);
}

TEST(it_is_made_without_a_hard_link_and_never_over_a_file)
{
    assert_true(journal_close(create("run"), &error));
    assert_null(journal_create(scratch_path("run").text, "other\n", 6, &error));
    assert_contains(error.message, "File exists");
    assert_string_equal(scratch_text("run"), "first\n");
    assert_int_equal(scratch_count(), 1);
}

static bool make_run(int number, const char *folder)
{
    Path path;

    (void)number;
    return path_join(&path, folder, "run", &error) &&
           journal_create(path.text, "first\n", 6, &error);
}

TEST(of_many_processes_that_make_one_file_just_one_succeeds)
{
    enum { PROCESSES = 12 };

    assert_int_equal(system_run_processes(PROCESSES, make_run, scratch_path("").text), 1);
    assert_int_equal(scratch_count(), 1);
}

TEST(a_slow_sync_holds_nothing_up_and_what_came_meanwhile_is_synced_next)
{
    Journal *journal = create("run");

    disk_is_busy = true;
    assert_true(journal_sync_soon(journal, &error));
    wait_for_a_sync_to_begin();
    for (int i = 0; i < 3; i++)
        assert_true(journal_append(journal, "x\n", 2, &error) &&
                    journal_sync_soon(journal, &error));
    assert_int_equal(syncs_done, 0);
    assert_string_equal(scratch_text("run"), "first\nx\nx\nx\n");
    disk_is_busy = false;
    assert_true(journal_close(journal, &error));
    assert_int_equal(syncs_done,
                     3); /* the slow one, one for all that came meanwhile, and closing */
}

TEST(a_sync_that_fails_in_the_background_is_told)
{
    Journal *journal = create("run");

    disk_is_failing = disk_is_busy = true;
    assert_true(journal_sync_soon(journal, &error));
    disk_is_busy = false;
    assert_false(journal_close(journal, &error));
    assert_string_equal(error.message, strerror(EIO));
}

TEST(a_file_with_a_writer_is_neither_opened_nor_deleted)
{
    Journal *journal = create("run");
    Path path = scratch_path("run");

    assert_true(journal_has_writer(path.text));
    assert_null(journal_open(path.text, &error));
    assert_false(journal_delete(path.text, &error));
    assert_contains(error.message, "in use");
    assert_true(journal_close(journal, &error));
    assert_false(journal_has_writer(path.text));
    assert_true(journal_delete(path.text, &error));
    assert_int_equal(scratch_count(), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(it_is_made_without_a_hard_link_and_never_over_a_file,
                                  scratch_clear),
        cmocka_unit_test_teardown(of_many_processes_that_make_one_file_just_one_succeeds,
                                  scratch_clear),
        cmocka_unit_test_teardown(
            a_slow_sync_holds_nothing_up_and_what_came_meanwhile_is_synced_next, scratch_clear),
        cmocka_unit_test_teardown(a_sync_that_fails_in_the_background_is_told, scratch_clear),
        cmocka_unit_test_teardown(a_file_with_a_writer_is_neither_opened_nor_deleted,
                                  scratch_clear),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
