/* Each lesson is played twice: as it is meant to be, and by someone who takes no notice of it.
 * Those moves are for the steady tables. On the game's own, a search must find a way.
 * Moves are letters: n e s w to step, N E S W to throw a spark, and a full stop to wait. */
#include "support/check.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

#include "bot/bot.h"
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
    {"03-kicks", EVENT_CHAIR_KICKED, "eesssenwwseeeeeeeeneseennneenesssseeee", "eeeessse"},
    {"04-sparks-and-swaps", EVENT_SPARK_THROWN, "eeeeeEeeeeeeEeeeee", "eeeeee"},
    {"05-hidden-doors", EVENT_SECRET_OPENED, "eeeeeeeeeeeeeesess", "seeesseeeee"},
    {"06-keys-and-wax", EVENT_DOOR_UNLOCKED, "nneeesseeeeeeeEeeesssw", "neeensseeeeeeeeEe"},
    {"07-the-lodger", EVENT_CREATURE_MOVED, "nn..........ssssneseeeeeeneneeeeeee", "nneeeeeeee"},
};

typedef struct {
    bool seen[EVENT_TYPE_COUNT];
    Phase phase;
} Outcome;

static Game game;

static void begin(const char *name, const Content *content)
{
    Setup setup = {"lesson", .difficulty = DIFFICULTY_NORMAL};
    char path[sizeof SOURCE_FOLDER + 64];
    Level level;
    Error error;

    snprintf(path, sizeof path, SOURCE_FOLDER "/levels/lessons/%s.txt", name);
    if (!level_read(path, &level, NULL, &error) ||
        !level_play(path, &level, content, &setup, &game, &error))
        fail_msg("%s", error.message);
    assert_true(level.title[0]);
    assert_in_range(strlen(level.hint), 1, LONGEST_HINT);
    level_free(&level);
}

static Action action_of(char letter)
{
    static const char LETTERS[] = "neswNESW."; /* in the order of Action */

    return (Action)(strchr(LETTERS, letter) - LETTERS);
}

static Outcome play(const char *name, const char *moves)
{
    Outcome outcome = {0};

    begin(name, test_steady_content());
    for (; *moves; moves++) {
        game_act(&game, action_of(*moves));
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

/* It tries the solution. After a hit it goes back some turns, and lets the careful bot play on,
 * with a random action now and then. */
static bool can_be_won_unhurt(const char *name, const char *solution, Bot *bot)
{
    enum { MOST_TRIES = 2000, MOST_TAKEN_BACK = 20 };
    static Game start;
    Random random = random_stream(name, "test", 0);
    Action actions[MOST_TURNS_IN_ALL];
    int kept = 0;

    for (; solution[kept]; kept++)
        actions[kept] = action_of(solution[kept]);
    begin(name, test_content());
    game_copy(&start, &game);
    for (int i = 0; i < MOST_TRIES && game.phase != PHASE_WON; i++) {
        int n = 0;

        game_copy(&game, &start);
        for (; n < COUNT_OF(actions) && game.phase == PHASE_HOUSE &&
               !game_event(&game, EVENT_PLAYER_HURT);
             n++) {
            if (n >= kept)
                actions[n] = random_chance(&random, 30)
                                 ? (Action)random_below(&random, ACTION_WAIT + 1)
                                 : bot_choose(bot, &game);
            game_act(&game, actions[n]);
        }
        kept = n == COUNT_OF(actions) ? 0 : n - random_between(&random, 1, MOST_TAKEN_BACK);
    }
    return game.phase == PHASE_WON;
}

TEST(each_can_be_won_unhurt_however_the_game_is_tuned)
{
    Bot *bot = bot_new();

    for (int i = 0; i < COUNT_OF(LESSONS); i++) {
        if (!can_be_won_unhurt(LESSONS[i].name, LESSONS[i].solution, bot))
            fail_msg("no way was found through %s", LESSONS[i].name);
    }
    bot_free(bot);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_solution_wins_unhurt),
        cmocka_unit_test(ignoring_a_lesson_costs_a_heart),
        cmocka_unit_test(these_are_all_the_lessons_and_they_are_short),
        cmocka_unit_test(each_can_be_won_unhurt_however_the_game_is_tuned),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
