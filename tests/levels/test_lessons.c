/* Each lesson needs its idea. They are played on the game's own tables, as a player meets them, so
 * the ways through are searched for: one that wins, and none for whoever ignores the idea. */
#include "support/scene.h"

#include <string.h>

#include "bot/bot.h"
#include "game/model/floor.h"
#include "support/search.h"
#include "ui/play/game_plan.h"

enum {
    LONGEST_HINT = 120,
    MOST_TURNS_IN_ALL = 200, /* five minutes, at 1.5 seconds a turn */
    MOST_TRAP_TURNS = 45,
};

static bool wounds_by(const Game *game, Harm cause)
{
    for (const Event *event = game->events; event < game->events + game->event_count; event++) {
        if (event->type == EVENT_CREATURE_HURT && event->cause == cause)
            return true;
    }
    return false;
}

static bool uses_a_chair(const Game *game, Action action)
{
    (void)action;
    return wounds_by(game, HARM_FALL) || wounds_by(game, HARM_KICK) || wounds_by(game, HARM_BURST);
}

static bool hangs_back(const Game *game, Action action)
{
    Panel stairs = {game->floor.bounds.width, game->floor.bounds.height / 2};

    return !action_is_step(action) || action == ACTION_WEST ||
           (panel_steps(game->player.at, stairs) > panel_steps(game->player.left, stairs) &&
            game->turn > game->floor.bounds.height / 2);
}

static bool kicks(const Game *game, Action action)
{
    (void)action;
    return game_event(game, EVENT_CHAIR_KICKED);
}

static bool sparks(const Game *game, Action action)
{
    (void)game;
    return action_is_spark(action);
}

static bool finds_a_door(const Game *game, Action action)
{
    (void)action;
    return game_event(game, EVENT_SECRET_OPENED);
}

static bool unlocks(const Game *game, Action action)
{
    (void)action;
    return game_event(game, EVENT_DOOR_UNLOCKED);
}

static bool lures(const Game *game, Action action)
{
    (void)action;
    return wounds_by(game, HARM_CREATURE);
}

static bool bursts(const Game *game, Action action)
{
    (void)action;
    return wounds_by(game, HARM_BURST);
}

static bool buys_the_throne(const Game *game, Action action)
{
    (void)action;
    return game->hand.set[CHAIR_THRONE] > 0;
}

/* The first seven are those of release 1.0, whose bits in the scores stand for the same ideas. */
static const struct {
    const char *name;
    Scruple *idea;
    bool needs_sparks;
    int spare_turns; /* over the shortest way, for whoever ignores the idea; more is too slow */
} LESSONS[] = {
    {"01-falling-chairs", uses_a_chair, false, 0},
    {"02-marks", hangs_back, false, 5},
    {"03-kicks", kicks, false, 5},
    {"04-sparks-and-swaps", sparks, true, 5},
    {"05-hidden-doors", finds_a_door, false, 5},
    {"06-keys-and-wax", unlocks, true, 5},
    {"07-the-lodger", hangs_back, false, 10},
    {"08-luring", lures, false, 7},
    {"09-bursts", bursts, false, 5},
    {"10-offers", buys_the_throne, false, 2},
    {"11-the-trap", NULL, false, 0},
};

static Game *begin(int lesson)
{
    static Game game;
    GamePlan plan;
    Heading heading;
    Warnings warnings = warnings_to_console();
    Error error;

    assert_true(game_plan_of_lesson(lesson, &plan));
    assert_contains(plan.file.text, LESSONS[lesson - 1].name);
    if (!game_plan_begin(&plan, test_content(), &game, &heading, &warnings, &error))
        fail_msg("%s", error.message);
    assert_int_equal(warnings.count, 0);
    assert_true(heading.title[0]);
    assert_in_range(strlen(heading.hint), 1, LONGEST_HINT);
    return &game;
}

TEST(each_is_won_with_its_idea_and_not_without_and_they_are_short)
{
    int in_all = MOST_TRAP_TURNS;
    char moves[MOST_SEARCHED_TURNS + 1];

    for (int i = 0; i < COUNT_OF(LESSONS); i++) {
        if (i + 1 == TRAP_LESSON) /* too large to search, so it has tests of its own */
            continue;
        if (!search_for_win(begin(i + 1), MOST_SEARCHED_TURNS,
                            LESSONS[i].needs_sparks ? NULL : sparks, moves))
            fail_msg("%s cannot be won", LESSONS[i].name);

        int turns = (int)strlen(moves);

        if (search_for_win(begin(i + 1), turns + LESSONS[i].spare_turns, LESSONS[i].idea, moves))
            fail_msg("%s is won without its idea, by %s", LESSONS[i].name, moves);
        in_all += turns;
    }
    assert_in_range(in_all, 1, MOST_TURNS_IN_ALL);
}

TEST(none_is_won_by_holding_right)
{
    for (int lesson = 1; lesson <= COUNT_OF(LESSONS); lesson++) {
        Game *game = begin(lesson);

        for (int i = 0; i < MOST_TURNS_IN_ALL; i++)
            game_act(game, ACTION_EAST);
        if (game->phase == PHASE_WON)
            fail_msg("%s is won by holding Right", LESSONS[lesson - 1].name);
    }
}

TEST(the_trap_is_won_by_shutting_the_lodger_in_once)
{
    Game *game = begin(TRAP_LESSON);
    Bot *bot = bot_new();
    int shut_in = 0;

    for (int i = 0; i < MOST_TRAP_TURNS; i++) {
        game_act(game, bot_choose(bot, game));
        shut_in += game_event(game, EVENT_LODGER_SHUT_IN) != NULL;
        if (game->phase != PHASE_HOUSE)
            break;
    }
    bot_free(bot);
    assert_int_equal(game->phase, PHASE_WON);
    assert_int_equal(shut_in, 1);
}

TEST(leaving_him_with_too_few_chairs_leaves_the_stairs_barred)
{
    Game *game = begin(TRAP_LESSON);

    game->countdown = (Range){MAX_COUNTDOWN, MAX_COUNTDOWN};
    game->chair_in = MAX_COUNTDOWN;
    while (game->player.at.x < game->floor.stairs.x)
        play(game, "e");
    while (game->phase == PHASE_HOUSE && game_act(game, ACTION_SOUTH))
        continue;
    assert_event(game, EVENT_NOTHING);
    assert_int_equal(game_event(game, EVENT_NOTHING)->subject, EXCUSE_STAIRS_BARRED);
    assert_int_not_equal(game->floor.areas[0].comeback, COMEBACK_TRAP);
}

TEST(there_are_no_more_and_the_trap_needs_two_rooms)
{
    GamePlan plan;
    Error error;

    assert_false(game_plan_of_lesson(COUNT_OF(LESSONS) + 1, &plan));
    assert_false(game_make_trap_lesson(test_level("@..>\n"), &error));
    assert_false(game_make_trap_lesson(test_level("1: lodger\n@1.>\n"), &error));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_won_with_its_idea_and_not_without_and_they_are_short),
        cmocka_unit_test(none_is_won_by_holding_right),
        cmocka_unit_test(the_trap_is_won_by_shutting_the_lodger_in_once),
        cmocka_unit_test(leaving_him_with_too_few_chairs_leaves_the_stairs_barred),
        cmocka_unit_test(there_are_no_more_and_the_trap_needs_two_rooms),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
