/* From the title to a result and back, by the keyboard. */
#include <unistd.h>

#include "base/memory.h"
#include "files/whole_file.h"
#include "support/check.h"
#include "support/seat.h"

static const Game *game_on_screen(void)
{
    return seat_play()->view.game;
}

/* The Lodger sees to it. */
static void wait_for_death(Play *play)
{
    while (play->view.game->phase != PHASE_DEAD)
        play_act(play, ACTION_WAIT);
    seat_wait(1500);
}

static void let_the_bot_finish(Play *play)
{
    Bot *bot = bot_new();
    const Game *game = play->view.game;

    while (game->phase == PHASE_HOUSE || game->phase == PHASE_ROCKET)
        play_act(play, game->phase == PHASE_ROCKET ? ACTION_SKIP : bot_choose(bot, game));
    bot_free(bot);
    seat_wait(1500);
}

static const Scores *stored_scores(void)
{
    return &seat_title()->profile.scores;
}

TEST(a_typed_seed_is_only_text_and_the_difficulty_holds)
{
    App *app = seat_title();

    seat_choose_on_title(TITLE_NEW_RUN);
    seat_select("Difficulty");
    seat_tap(SDL_SCANCODE_RIGHT);
    seat_choose("Seed");
    seat_type("../%s%n èé");
    seat_tap(SDL_SCANCODE_BACKSPACE);
    seat_tap(SDL_SCANCODE_RETURN);
    seat_choose("Begin");
    assert_string_equal(game_on_screen()->setup.seed, "../%s%n è");
    assert_int_equal(game_on_screen()->setup.difficulty, DIFFICULTY_HARD);
    assert_null(strchr(seat_play()->record.path.text + strlen(app->profile.runs.text) + 1, '/'));
}

TEST(the_daily_seed_is_the_date_in_utc_wherever_the_player_is)
{
    /* At any moment one of these is on another day than UTC. */
    static const char *const ZONES[] = {"EAST-14", "WEST+12"};

    for (int i = 0; i < COUNT_OF(ZONES); i++) {
        char before[DATE_SIZE];
        char after[DATE_SIZE];

        setenv("TZ", ZONES[i], true);
        tzset();
        seat_title();
        strftime(before, DATE_SIZE, "%F", gmtime(&(time_t){time(NULL)}));
        seat_choose_on_title(TITLE_NEW_RUN);
        seat_choose("Daily run");
        strftime(after, DATE_SIZE, "%F", gmtime(&(time_t){time(NULL)}));

        const char *seed = game_on_screen()->setup.seed;

        assert_true(strcmp(seed, before) == 0 || strcmp(seed, after) == 0);
    }
}

TEST(restart_begins_the_same_game_again_in_the_house_and_in_flight)
{
    seat_run("seat");
    seat_tap(SDL_SCANCODE_SPACE);
    seat_tap(SDL_SCANCODE_ESCAPE);
    seat_choose("Restart");
    assert_string_equal(game_on_screen()->setup.seed, "seat");
    assert_int_equal(game_on_screen()->turn, 0);

    seat_flight(2);
    seat_wait(1000);
    seat_tap(SDL_SCANCODE_ESCAPE);
    seat_choose("Restart");
    assert_int_equal(game_on_screen()->flight.stage, 2);
    assert_in_range(game_on_screen()->flight.tick, 0, 1);
}

TEST(a_death_is_scored_with_its_killer_and_waiting_does_not_dismiss_it)
{
    seat_run("seat");
    wait_for_death(seat_play());
    seat_tap(SDL_SCANCODE_SPACE);
    seat_page("The house keeps you");

    const ScoreTable *table = &stored_scores()->tables[DIFFICULTY_NORMAL];

    assert_int_equal(table->count, 1);
    assert_string_equal(table->best[0].seed, "seat");
    assert_int_equal(table->best[0].killer, CREATURE_LODGER);
    assert_false(table->best[0].assisted);
}

TEST(the_overlay_the_bot_and_no_guards_each_mark_a_score_as_assisted)
{
    seat_open((Launch){LAUNCH_GAME, .setup = {.seed = "bot"}, .demo = true});
    wait_for_death(seat_play());
    seat_open((Launch){LAUNCH_GAME, .setup = {.seed = "unguarded", .no_guards = true}});
    wait_for_death(seat_play());

    /* The mark outlasts the window. */
    seat_run("overlay");
    seat_tap(SDL_SCANCODE_F1);
    seat_tap(SDL_SCANCODE_F1);
    seat_title();
    seat_tap(SDL_SCANCODE_RETURN);
    wait_for_death(seat_play());

    const ScoreTable *table = &stored_scores()->tables[DIFFICULTY_NORMAL];

    assert_int_equal(table->count, 3);
    for (int i = 0; i < table->count; i++)
        assert_true(table->best[i].assisted);
}

TEST(a_won_run_has_an_ending_and_then_its_result)
{
    seat_open((Launch){LAUNCH_GAME, .setup = {.seed = "seat", .invulnerable = true}});
    let_the_bot_finish(seat_play());
    seat_tap(SDL_SCANCODE_RETURN);
    seat_tap(SDL_SCANCODE_RETURN);
    seat_page("You got out");
    seat_click_box(seat_page(NULL)->back_button);
    seat_expect_title();
    assert_true(stored_scores()->tables[DIFFICULTY_NORMAL].best[0].won);
}

TEST(a_first_launch_leads_into_the_lessons)
{
    seat_open((Launch){LAUNCH_TITLE, .welcomes = true});
    seat_choose("Learn the house");
    assert_int_equal(seat_play()->plan.lesson, 1);
}

TEST(the_lessons_can_be_skipped_for_good)
{
    seat_open((Launch){LAUNCH_TITLE, .welcomes = true});
    seat_choose("Skip the lessons");
    seat_expect_title();
    seat_open((Launch){LAUNCH_TITLE, .welcomes = true});
    seat_expect_title();
}

TEST(a_lesson_is_ticked_and_leads_to_the_next)
{
    seat_title();
    seat_choose_on_title(TITLE_LESSONS);
    seat_tap(SDL_SCANCODE_RETURN);
    let_the_bot_finish(seat_play());
    seat_page("Lesson passed");
    seat_choose("Next lesson");
    assert_int_equal(seat_play()->plan.lesson, 2);
    assert_int_equal(stored_scores()->lessons_passed, 1);
}

TEST(an_endless_flight_keeps_its_best_distance_and_no_run_file)
{
    int files;

    seat_title();
    seat_choose_on_title(TITLE_ENDLESS);
    seat_choose("Steady mode");
    seat_wait(2000);

    int distance = flight_distance(&game_on_screen()->flight);

    assert_true(distance > 0);
    assert_int_equal(stored_scores()->distances[COURSE_STEADY], distance);
    free(folder_list(seat_path("runs").text, "", &files));
    assert_int_equal(files, 0);
}

TEST(left_alone_the_title_lets_the_bot_play_until_a_key)
{
    seat_title();
    seat_wait(27000);
    assert_true(game_on_screen()->turn > 0);
    assert_null(seat_play()->record.recorder);
    seat_tap(SDL_SCANCODE_SPACE);
    seat_expect_title();
}

TEST(each_lab_opens_from_the_title_and_can_be_left)
{
    App *app = seat_title();

    seat_choose_on_title(TITLE_LABS);
    for (LabKind lab = 0; lab < LAB_COUNT; lab++) {
        const Screen *page = app->top;

        seat_tap(SDL_SCANCODE_RETURN);
        assert_ptr_equal(app->top->below, page);
        seat_tap(SDL_SCANCODE_ESCAPE);
        seat_page("Labs");
        seat_tap(SDL_SCANCODE_DOWN);
    }
}

TEST(a_file_dropped_on_the_exit_check_lab_is_the_one_that_it_saves)
{
    Path level = seat_path("dropped é.txt");
    Error error;
    size_t size;

    assert_true(whole_file_replace(level.text, "; no wall yet\n@.>\n", &error));
    seat_open((Launch){LAUNCH_LAB, .lab = LAB_EXIT_CHECK});
    seat_drop(level.text);
    assert_int_equal(unlink(level.text), 0); /* so that it need not ask */
    seat_tap(SDL_SCANCODE_F2);

    char *saved = whole_file_read(level.text, &size, &error);

    assert_contains(saved, "@.>\n");
    free(saved);
}

/* A digest of the ending screen, once all of its words are there. */
static Uint32 ending_after(FlightStatus status)
{
    App *app = seat_run("seat")->screen.app;
    const Canvas *canvas = app_canvas(app);
    size_t size = sizeof(Uint32) * (size_t)(canvas->width * canvas->height);
    void *pixels = memory_new(size, 1);

    seat_play()->view.game->flight.status = status;
    ending_open(seat_play());
    seat_frame(10000);
    SDL_RenderReadPixels(canvas->renderer, NULL, SDL_PIXELFORMAT_RGBA32, pixels,
                         canvas->width * (int)sizeof(Uint32));

    Uint32 digest = SDL_crc32(0, pixels, size);

    free(pixels);
    return digest;
}

TEST(each_way_that_the_last_flight_can_end_has_its_own_words)
{
    Uint32 finished = ending_after(FLIGHT_FINISHED);
    Uint32 crashed = ending_after(FLIGHT_CRASHED);
    Uint32 skipped = ending_after(FLIGHT_FLYING);

    assert_int_equal(finished, ending_after(FLIGHT_FINISHED));
    assert_true(finished != crashed && finished != skipped && crashed != skipped);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_typed_seed_is_only_text_and_the_difficulty_holds, seat_clear),
        cmocka_unit_test_teardown(the_daily_seed_is_the_date_in_utc_wherever_the_player_is,
                                  seat_clear),
        cmocka_unit_test_teardown(restart_begins_the_same_game_again_in_the_house_and_in_flight,
                                  seat_clear),
        cmocka_unit_test_teardown(a_death_is_scored_with_its_killer_and_waiting_does_not_dismiss_it,
                                  seat_clear),
        cmocka_unit_test_teardown(the_overlay_the_bot_and_no_guards_each_mark_a_score_as_assisted,
                                  seat_clear),
        cmocka_unit_test_teardown(a_won_run_has_an_ending_and_then_its_result, seat_clear),
        cmocka_unit_test_teardown(a_first_launch_leads_into_the_lessons, seat_clear),
        cmocka_unit_test_teardown(the_lessons_can_be_skipped_for_good, seat_clear),
        cmocka_unit_test_teardown(a_lesson_is_ticked_and_leads_to_the_next, seat_clear),
        cmocka_unit_test_teardown(an_endless_flight_keeps_its_best_distance_and_no_run_file,
                                  seat_clear),
        cmocka_unit_test_teardown(left_alone_the_title_lets_the_bot_play_until_a_key, seat_clear),
        cmocka_unit_test_teardown(each_lab_opens_from_the_title_and_can_be_left, seat_clear),
        cmocka_unit_test_teardown(a_file_dropped_on_the_exit_check_lab_is_the_one_that_it_saves,
                                  seat_clear),
        cmocka_unit_test_teardown(each_way_that_the_last_flight_can_end_has_its_own_words,
                                  seat_clear),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
