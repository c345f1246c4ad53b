#include "support/check.h"

#include "base/random.h"

TEST(matches_the_published_splitmix64_sequence)
{
    Random random = {0};

    assert_int_equal(random_bits(&random), 0xe220a8397b1dcdafU);
    assert_int_equal(random_bits(&random), 0x6e789e6aa1b965f4U);
}

TEST(every_part_of_a_streams_name_matters)
{
    uint64_t first = random_stream("ab", "c", 1).state;

    assert_int_equal(first, random_stream("ab", "c", 1).state);
    assert_int_not_equal(first, random_stream("a", "bc", 1).state);
    assert_int_not_equal(first, random_stream("ab", "d", 1).state);
    assert_int_not_equal(first, random_stream("ab", "c", 2).state);
}

TEST(between_covers_both_ends_evenly)
{
    Random random = random_stream("even", "test", 0);
    int seen[5] = {0};

    for (int i = 0; i < 5000; i++) {
        int drawn = random_between(&random, 4, 8);

        assert_in_range(drawn, 4, 8);
        seen[drawn - 4]++;
    }
    for (int i = 0; i < 5; i++)
        assert_in_range(seen[i], 900, 1100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(matches_the_published_splitmix64_sequence),
        cmocka_unit_test(every_part_of_a_streams_name_matters),
        cmocka_unit_test(between_covers_both_ends_evenly),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
