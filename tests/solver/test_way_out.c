#include "support/scene.h"

#include "game/model/floor.h"
#include "support/answers.h"

static Diary diary;
static Game game;

/* The player has one heart, plays the moves, and then waits to die. */
static void die_in(const char *level, const char *moves)
{
    static const char LETTERS[] = "neswNESW."; /* in the order of Action */

    game_copy(&game, test_level(level));
    game.player.hearts = 1;
    game_copy(&diary.first, &game);
    for (diary.count = 0; game.phase == PHASE_HOUSE; diary.count++) {
        assert_in_range(diary.count, 0, COUNT_OF(diary.actions) - 1);
        diary.actions[diary.count] = (Action)(strchr(LETTERS, *moves ? *moves++ : '.') - LETTERS);
        assert_true(game_act(&game, diary.actions[diary.count]));
    }
    assert_int_equal(game.phase, PHASE_DEAD);
}

/* Plays it on `game`, from the diary's own state. Returns how many steps it went back. */
static int assert_way_out(void)
{
    Past past = diary_past(&diary);
    Solver *solver = solver_seek_way_out(past, SOLVER_WAY_OUT_EFFORT);
    int fatal_turn = game.turn;

    assert_int_equal(solver_finish(solver), SOLVER_FOUND);

    SolverAnswer answer = solver_answer(solver);

    past.recall(past.context, answer.step, &game);
    assert_int_equal(answer.start->turn, game.turn);
    assert_panel(answer.start->player.at, game.player.at.x, game.player.at.y);
    assert_null(answer_fault(answer, &game));
    assert_true(game.phase != PHASE_HOUSE || game.turn > fatal_turn);
    solver_free(solver);
    return past.last_step - answer.step;
}

static void assert_no_way_out(Past past, int effort)
{
    Solver *solver = solver_seek_way_out(past, effort);

    assert_int_equal(solver_finish(solver), SOLVER_FOUND_NONE);
    assert_null(solver_answer(solver).start);
    solver_free(solver);
}

static const char HALL[] = "1: rat\n"
                           "###########\n"
                           "#.........#\n"
                           "#.@...1..>#\n"
                           "#.........#\n"
                           "###########\n";

TEST(a_blow_that_one_step_avoids_takes_one_step_back)
{
    die_in(HALL, "");
    assert_int_equal(assert_way_out(), 1);
}

/* The Lodger follows the player into a dead end, from which there is no getting past it. */
TEST(it_goes_back_to_the_last_turn_that_has_a_way)
{
    die_in("countdown: 20\nwax: 0\n1: lodger\n"
           "#####################################\n"
           "##################.........@.########\n"
           "#1..........................#########\n"
           "###########################>#########\n"
           "#####################################\n",
           "wwwwwwww");

    int step = diary.count - assert_way_out();
    Past past = diary_past(&diary);

    assert_in_range(step, 1, diary.count - 2);
    past.recall(past.context, step + 1, &game);

    Solver *later = solver_seek_win(&game, SOLVER_WAY_OUT_EFFORT / 10);

    assert_int_equal(solver_finish(later), SOLVER_FOUND_NONE);
    solver_free(later);
}

TEST(the_fights_of_real_runs_are_ended)
{
    int deaths = 0;

    for (int seed = 1; deaths < 2 * GUEST_COUNT; seed++) {
        begin_numbered_run(&game, test_steady_content(), seed, DIFFICULTY_HARD, 0);
        if (!diary_of_a_death(&diary, &game, TEMPER_RECKLESS))
            continue;
        deaths++;
        assert_way_out();
        for (const Creature *each = game.creatures;
             game.phase == PHASE_HOUSE && each < game.creatures + game.creature_count; each++)
            assert_false(each->awake && !creature_is_lodger(each) &&
                         floor_same_area(&game.floor, each->at, game.player.at));
    }
}

TEST(some_deaths_have_none)
{
    die_in("countdown: 20\nwax: 0\n1: lodger\n"
           "#########\n"
           "#@...1.>#\n"
           "#########\n",
           "");
    assert_no_way_out(diary_past(&diary), SOLVER_WAY_OUT_EFFORT);
}

static bool recall_nothing(void *context, int step, Game *into)
{
    (void)context, (void)step, (void)into;
    return false;
}

TEST(it_finds_none_with_no_effort_or_no_past)
{
    die_in(HALL, "");
    assert_no_way_out(diary_past(&diary), 1);
    assert_no_way_out((Past){diary.count, .recall = recall_nothing}, SOLVER_WAY_OUT_EFFORT);
    game_copy(&diary.first, &game);
    diary.count = 0;
    assert_no_way_out(diary_past(&diary), SOLVER_WAY_OUT_EFFORT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blow_that_one_step_avoids_takes_one_step_back),
        cmocka_unit_test(it_goes_back_to_the_last_turn_that_has_a_way),
        cmocka_unit_test(the_fights_of_real_runs_are_ended),
        cmocka_unit_test(some_deaths_have_none),
        cmocka_unit_test(it_finds_none_with_no_effort_or_no_past),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
