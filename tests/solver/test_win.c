#include "support/scene.h"

#include "game/model/floor.h"
#include "support/answers.h"
#include "ui/play/game_plan.h"

/* The Lodger cannot be passed in a corridor, with no wax for a spark and no chair in time. */
static const char BLOCKED[] = "countdown: 20\nwax: 0\n1: lodger\n"
                              "#########\n"
                              "#@...1.>#\n"
                              "#########\n";

static Game start;

/* Leaves the game won. */
static void assert_wins(Game *game)
{
    Solver *solver = solver_seek_win(game, SOLVER_WIN_EFFORT);

    assert_int_equal(solver_finish(solver), SOLVER_FOUND);

    const char *fault = answer_fault(solver_answer(solver), game);

    if (fault)
        fail_msg("%s", fault);
    assert_int_equal(game->phase, PHASE_WON);
    solver_free(solver);
}

TEST(every_guest_wins_a_run_unhurt)
{
    for (int seed = 1; seed <= GUEST_COUNT; seed++) {
        begin_numbered_run(&start, test_content(), seed, DIFFICULTY_NORMAL, 0);
        assert_wins(&start);
        assert_int_equal(start.flight.status, FLIGHT_FINISHED);
    }
}

/* It could win in the dark, but then nobody could watch. */
TEST(it_takes_the_candle)
{
    begin_numbered_run(&start, test_content(), 1, DIFFICULTY_NORMAL, 0);

    Solver *solver = solver_seek_win(&start, SOLVER_WIN_EFFORT);

    assert_int_equal(solver_finish(solver), SOLVER_FOUND);
    for (int i = 0; !game_event(&start, EVENT_AREA_ENTERED); i++)
        game_act(&start, solver_answer(solver).actions[i]);
    assert_true(start.player.has_candle);
    solver_free(solver);
}

TEST(the_hardest_night_is_won_too)
{
    begin_numbered_run(&start, test_content(), 1, DIFFICULTY_HARD, LAST_NIGHT);
    assert_wins(&start);
}

TEST(every_lesson_is_won)
{
    GamePlan plan;
    Error error;
    int lessons = 0;

    while (game_plan_of_lesson(lessons + 1, &plan)) {
        lessons++;
        if (!game_plan_begin(&plan, test_content(), &start, &(Heading){0}, NULL, &error))
            fail_msg("%s", error.message);
        assert_wins(&start);
    }
    assert_true(lessons > 0);
}

TEST(a_level_may_need_keys_hidden_doors_and_a_boss)
{
    assert_wins(test_level("1: butler\n"
                           "###################\n"
                           "#k#...#.#.........#\n"
                           "#.%.@.=.=....1...>#\n"
                           "###...#k#.........#\n"
                           "###################\n"));
}

TEST(it_fetches_a_key_when_the_short_way_is_not_safe)
{
    Game *game = test_level("countdown: 20\nwax: 0\n1: portrait\n"
                            "##################.111111>#\n"
                            "##################.######.#\n"
                            "#k...............@.=......#\n"
                            "###########################\n");

    test_rules()->creatures[CREATURE_PORTRAIT].deathless = true;
    assert_wins(game);
    assert_int_equal(floor_terrain(&game->floor, (Panel){19, 2}), TERRAIN_OPEN_DOOR);
}

/* A corridor that winds to and fro, for more turns than one beam lasts. */
TEST(a_level_may_be_long)
{
    enum { WIDTH = 100, HEIGHT = 31, STRIDE = WIDTH + 1 };
    static char text[STRIDE * HEIGHT + 1];

    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            bool inside = x > 0 && x < WIDTH - 1 && y > 0 && y < HEIGHT - 1;

            text[y * STRIDE + x] = inside && (y % 2 || x == (y % 4 ? WIDTH - 2 : 1)) ? '.' : '#';
        }
        text[y * STRIDE + WIDTH] = '\n';
    }
    text[STRIDE + 1] = '@';
    text[(HEIGHT - 2) * STRIDE + WIDTH - 2] = '>';

    Game *game = test_level(text);

    assert_wins(game);
    assert_true(game->turn > (WIDTH - 2) * (HEIGHT / 2));
}

TEST(it_goes_on_from_the_middle_of_a_floor_or_a_flight)
{
    Game *game = test_steady_run("middle");
    Bot *bot = bot_new();

    while (game->turn < 10)
        game_act(game, bot_choose(bot, game));
    game_copy(&start, game);
    assert_wins(&start);
    while (game->phase == PHASE_HOUSE)
        game_act(game, bot_choose(bot, game));
    for (int tick = 0; tick < HOLD_LEAST_TICKS; tick++)
        game_act(game, ACTION_UP);
    assert_wins(game);
    bot_free(bot);
}

TEST(a_flight_by_itself_is_won_when_it_ends)
{
    Setup setup = {"flight", .difficulty = DIFFICULTY_NORMAL};

    game_begin_flight(&start, test_content(), &setup, 1, COURSE_PATH);
    assert_wins(&start);
    assert_int_equal(start.flight.status, FLIGHT_FINISHED);
    game_begin_flight(&start, test_content(), &setup, FLIGHT_ENDLESS, COURSE_PATH);
    assert_wins(&start);
}

TEST(the_answer_does_not_depend_on_the_slices)
{
    Game *game = test_steady_run("slices");
    Solver *whole = solver_seek_win(game, SOLVER_WIN_EFFORT);
    Solver *sliced = solver_seek_win(game, SOLVER_WIN_EFFORT);
    SolverProgress before = {0};

    solver_finish(whole);
    for (int slice = 1; solver_work(sliced, slice) == SOLVER_SEARCHING; slice = slice % 7 + 1) {
        SolverProgress now = solver_progress(sliced);

        assert_int_equal(now.tried, before.tried + slice);
        assert_in_range(now.percent, before.percent, 99);
        assert_null(solver_answer(sliced).start);
        before = now;
    }

    SolverAnswer answer = solver_answer(whole);

    assert_int_equal(solver_progress(sliced).percent, 100);
    assert_int_equal(solver_progress(sliced).tried, solver_progress(whole).tried);
    assert_int_equal(solver_answer(sliced).count, answer.count);
    assert_memory_equal(solver_answer(sliced).actions, answer.actions,
                        (size_t)answer.count * sizeof(Action));
    solver_free(whole);
    solver_free(sliced);
}

static void count_call(void *calls, const Area *area)
{
    (void)area;
    ++*(int *)calls;
}

TEST(it_leaves_the_game_and_its_observer_alone_and_can_be_cancelled)
{
    Game *game = test_steady_run("quiet");
    int calls = 0;

    game->observer = &(Observer){count_call, .context = &calls};
    memcpy(&start, game, sizeof start);

    Solver *solver = solver_seek_win(game, SOLVER_WIN_EFFORT);

    assert_int_equal(solver_work(solver, 500), SOLVER_SEARCHING);
    solver_free(solver);
    assert_int_equal(calls, 0);
    assert_memory_equal(&start, game, sizeof start);
    game->observer = NULL;
}

TEST(it_gives_up_when_its_effort_is_spent)
{
    enum { EFFORT = 100 };
    Solver *solver = solver_seek_win(test_steady_run("short"), EFFORT);

    assert_int_equal(solver_finish(solver), SOLVER_FOUND_NONE);
    assert_int_equal(solver_work(solver, 1), SOLVER_FOUND_NONE);
    assert_int_equal(solver_progress(solver).tried, EFFORT);
    assert_int_equal(solver_answer(solver).count, 0);
    solver_free(solver);
}

TEST(it_soon_gives_up_on_a_blow_that_nothing_avoids)
{
    Solver *solver = solver_seek_win(test_level(BLOCKED), SOLVER_WIN_EFFORT);

    assert_int_equal(solver_finish(solver), SOLVER_FOUND_NONE);
    assert_in_range(solver_progress(solver).tried, 1, SOLVER_WIN_EFFORT / 100);
    solver_free(solver);
}

TEST(a_game_that_is_over_is_won_already_or_never)
{
    Game *game = test_level("#@>#\n");

    assert_wins(game);
    assert_wins(game);
    game->phase = PHASE_DEAD;

    Solver *solver = solver_seek_win(game, SOLVER_WIN_EFFORT);

    assert_int_equal(solver_work(solver, 1), SOLVER_FOUND_NONE);
    solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_guest_wins_a_run_unhurt),
        cmocka_unit_test(it_takes_the_candle),
        cmocka_unit_test(the_hardest_night_is_won_too),
        cmocka_unit_test(every_lesson_is_won),
        cmocka_unit_test(a_level_may_need_keys_hidden_doors_and_a_boss),
        cmocka_unit_test(it_fetches_a_key_when_the_short_way_is_not_safe),
        cmocka_unit_test(a_level_may_be_long),
        cmocka_unit_test(it_goes_on_from_the_middle_of_a_floor_or_a_flight),
        cmocka_unit_test(a_flight_by_itself_is_won_when_it_ends),
        cmocka_unit_test(the_answer_does_not_depend_on_the_slices),
        cmocka_unit_test(it_leaves_the_game_and_its_observer_alone_and_can_be_cancelled),
        cmocka_unit_test(it_gives_up_when_its_effort_is_spent),
        cmocka_unit_test(it_soon_gives_up_on_a_blow_that_nothing_avoids),
        cmocka_unit_test(a_game_that_is_over_is_won_already_or_never),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
