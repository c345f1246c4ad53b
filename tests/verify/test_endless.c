#include <stdio.h>

#include "support/check.h"
#include "support/games.h"
#include "verify/flight.h"

TEST(ten_minutes_of_each_endless_mode_keep_the_promise)
{
    int seeds = getenv("FAIRHAUNT_SOAK") ? 100 : 2;

    for (int i = 0; i < seeds * COURSE_MODE_COUNT; i++) {
        char seed[16];
        FlightPlan plan = {seed, FLIGHT_ENDLESS, i % COURSE_MODE_COUNT, .guards = true};

        snprintf(seed, sizeof seed, "%d", 1 + i / COURSE_MODE_COUNT);

        FlightVerdict verdict =
            verify_endless_flight(&test_content()->flights, plan, 600 * TICKS_PER_SECOND);

        if (verdict.fault != FLIGHT_FAIR)
            fail_msg("seed %s, mode %d: fault %d at tick %d", seed, plan.mode, verdict.fault,
                     verdict.tick);
    }
    print_message("ten minutes of each mode on %d seeds\n", seeds);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_minutes_of_each_endless_mode_keep_the_promise),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
