#include <unistd.h>

#include "support/check.h"
#include "support/games.h"
#include "verify/sweep.h"

static Totals sweep_from(TrialPlan first, int seeds)
{
    int cores = (int)sysconf(_SC_NPROCESSORS_ONLN);

    return sweep_run(&(Sweep){test_content(), first, seeds, .jobs = cores});
}

static void assert_no_seed(SeedCount count, const char *what)
{
    if (count.seeds > 0)
        fail_msg("%s: %d seeds, the first of them %d", what, count.seeds, count.first_seed);
}

static void assert_all_won_fairly(TrialPlan first, int seeds)
{
    Totals totals = sweep_from(first, seeds);

    for (Promise promise = 0; promise < PROMISE_COUNT; promise++)
        assert_no_seed(totals.violations[promise], promise_name(promise));
    assert_no_seed(totals.given_up, "given up");
    assert_int_equal(totals.counts.floors, seeds * FLOOR_COUNT);
    assert_true(totals.counts.regenerations > seeds && totals.counts.chairs_refused > seeds);
}

TEST(the_invulnerable_bot_wins_every_seed_and_no_promise_is_broken)
{
    assert_all_won_fairly((TrialPlan){.seed = 1, .bot_alone = true},
                          getenv("FAIRHAUNT_SANITIZED") ? 4 : 200);
}

TEST(the_saboteur_breaks_no_promise)
{
    assert_all_won_fairly((TrialPlan){.seed = 1001}, 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_invulnerable_bot_wins_every_seed_and_no_promise_is_broken),
        cmocka_unit_test(the_saboteur_breaks_no_promise),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
