#include "ui/overlay/safety/trials.h"

#include <stddef.h>

/* Laying a course costs about as much as searching so many ticks. */
enum { TICKS_A_SLICE = 400, TICKS_FOR_LAYING = 200 };

const int TRIAL_GAPS[TRIAL_GAP_COUNT] = {PATH_LEAST_GAP, 6, 8, 10, 12, 15, 20, 30};

void trials_begin(Trials *trials, CourseRules rules, const char *seed)
{
    *trials = (Trials){.rules = rules, .random = random_stream(seed, "trials", 0)};
    trials->rules.mode = COURSE_PATH;
}

static bool is_guarded(const Trials *trials)
{
    return trials->done % 2;
}

static int gap_index(const Trials *trials)
{
    return trials->done / 2 % TRIAL_GAP_COUNT;
}

static void lay(Trials *trials)
{
    CourseRules *rules = &trials->rules;
    Course *course = &trials->course;

    rules->first_gap = rules->last_gap = TRIAL_GAPS[gap_index(trials)];
    rules->unguarded = !is_guarded(trials);
    safety_path_begin(course, rules);
    safety_path_lay(course, rules, TRIAL_TICKS, &trials->random, NULL);
    flight_reach_begin(&trials->reach, course->route.start, course->route.start_tick);
    trials->searching = true;
}

static void search_a_tick(Trials *trials)
{
    HeightSet flying = flight_reach_step(&trials->reach, &trials->course);
    bool dead_end = height_set_is_empty(&flying);

    if (!dead_end && trials->reach.tick < trials->course.ticks)
        return;

    Tally *tally = &trials->tallies[is_guarded(trials)][gap_index(trials)];

    tally->skies++;
    tally->dead_ends += dead_end;
    trials->done++;
    trials->searching = false;
}

bool trials_go_on(Trials *trials)
{
    for (int work = 0; work < TICKS_A_SLICE && trials_rounds_done(trials) < TRIAL_ROUNDS; work++) {
        if (!trials->searching) {
            lay(trials);
            work += TICKS_FOR_LAYING;
        }
        search_a_tick(trials);
    }
    return trials_rounds_done(trials) == TRIAL_ROUNDS;
}
