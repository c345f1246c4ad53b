/* Each lesson is played twice: as it is meant to be, and by someone who takes no notice of it.
 * Moves are letters: n e s w to step, N E S W to throw a spark, and a full stop to wait. */
#include "support/check.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

#include "files/levels/level_file.h"
#include "support/games.h"

enum { LONGEST_HINT = 120, MOST_TURNS_IN_ALL = 200 }; /* five minutes, at 1.5 seconds a turn */

static const struct {
    const char *name;
    EventType shown; /* what the solution brings about */
    const char *solution, *heedless;
} LESSONS[] = {
    {"01-falling-chairs", EVENT_CREATURE_BEATEN, "eeeeewweeeeeeeeeeeeeee", "eeeeeeeee"},
    {"02-marks", EVENT_CREATURE_STRUCK, "eee.eeene.eeeesee.e.e.ensee", "eeee"},
    {"03-kicks", EVENT_CHAIR_KICKED, "ssseeeeeeeennneessswseeeeeeeee", "eeeessse"},
    {"04-sparks-and-swaps", EVENT_SPARK_THROWN, "eeeeeEeeeeeeEeeeee", "eeeeee"},
    {"05-hidden-doors", EVENT_SECRET_OPENED, "eeeeeeeeeeeeeesess", "seeesseeeee"},
    {"06-keys-and-wax", EVENT_DOOR_UNLOCKED, "nneeesseeeeeeeEeeesssw", "neeensseeeeeeeeEe"},
    {"07-the-lodger", EVENT_CREATURE_MOVED, "nn..........ssssneseeeeeeneneeeeeee", "nneeeeeeee"},
};

typedef struct {
    bool seen[EVENT_TYPE_COUNT];
    Phase phase;
} Outcome;

static Outcome play(const char *name, const char *moves)
{
    static const char LETTERS[] = "neswNESW."; /* in the order of Action */
    static Game game;
    Setup setup = {"lesson", .difficulty = DIFFICULTY_NORMAL};
    Outcome outcome = {0};
    char path[sizeof SOURCE_FOLDER + 64];
    Level level;
    Error error;

    snprintf(path, sizeof path, SOURCE_FOLDER "/levels/lessons/%s.txt", name);
    if (!level_read(path, &level, NULL, &error) ||
        !level_play(path, &level, test_content(), &setup, &game, &error))
        fail_msg("%s", error.message);
    assert_true(level.title[0]);
    assert_in_range(strlen(level.hint), 1, LONGEST_HINT);
    level_free(&level);

    for (; *moves; moves++) {
        game_act(&game, (Action)(strchr(LETTERS, *moves) - LETTERS));
        for (int i = 0; i < game.event_count; i++)
            outcome.seen[game.events[i].type] = true;
    }
    outcome.phase = game.phase;
    return outcome;
}

TEST(each_solution_wins_unhurt)
{
    for (int i = 0; i < COUNT_OF(LESSONS); i++) {
        Outcome outcome = play(LESSONS[i].name, LESSONS[i].solution);

        if (outcome.phase != PHASE_WON || outcome.seen[EVENT_PLAYER_HURT] ||
            outcome.seen[EVENT_NOTHING] || !outcome.seen[LESSONS[i].shown])
            fail_msg("%s is not solved as it was meant to be", LESSONS[i].name);
    }
}

TEST(ignoring_a_lesson_costs_a_heart)
{
    for (int i = 0; i < COUNT_OF(LESSONS); i++) {
        if (!play(LESSONS[i].name, LESSONS[i].heedless).seen[EVENT_PLAYER_HURT])
            fail_msg("%s can be ignored", LESSONS[i].name);
    }
}

TEST(these_are_all_the_lessons_and_they_are_short)
{
    size_t turns = 0;
    glob_t files;

    assert_int_equal(glob(SOURCE_FOLDER "/levels/lessons/*", 0, NULL, &files), 0);
    assert_int_equal(files.gl_pathc, COUNT_OF(LESSONS));
    globfree(&files);
    for (int i = 0; i < COUNT_OF(LESSONS); i++)
        turns += strlen(LESSONS[i].solution);
    assert_in_range(turns, 1, MOST_TURNS_IN_ALL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_solution_wins_unhurt),
        cmocka_unit_test(ignoring_a_lesson_costs_a_heart),
        cmocka_unit_test(these_are_all_the_lessons_and_they_are_short),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
