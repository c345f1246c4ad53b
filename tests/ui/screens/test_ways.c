/* "There was a way", "Watch this house won", and taking over from a replay. */
#include "files/runs/run_summary.h"
#include "files/whole_file.h"
#include "support/check.h"
#include "support/games.h"
#include "support/seat.h"
#include "ui/screens/ways.h"

enum { MOST_FRAMES = 5000, RESULT_MS = 1200 };

static const char ROOM[] = "1: rat\n1....\n..@.>\n.....";
static Error error;

static ResultPage *die_waiting(Play *play)
{
    while (play->view.game->phase == PHASE_HOUSE && play->view.game->turn < 1000)
        play_act(play, ACTION_WAIT);
    seat_wait(RESULT_MS);
    return (ResultPage *)seat_page("The house keeps you");
}

static void let_it_search(const WaySearch *search)
{
    for (int frame = 0; search->status == WAY_SEARCHING && frame < MOST_FRAMES; frame++)
        seat_wait(17);
    seat_frame(17);
}

static ReplayViewer *watch_way_out(ResultPage *result)
{
    let_it_search(&result->way_out);
    seat_choose("There was a way");
    return (ReplayViewer *)result->page.screen.app->top;
}

static void step_to_the_end_unhurt(const ReplayViewer *viewer)
{
    while (viewer->shown < reel_length(viewer->reel)) {
        seat_tap(SDL_SCANCODE_RIGHT);
        assert_null(game_event(viewer->view.game, EVENT_PLAYER_HURT));
    }
}

static char *text_of(Path path)
{
    size_t size;
    char *text = whole_file_read(path.text, &size, &error);

    assert_non_null(text);
    return text;
}

TEST(a_ghost_plays_the_way_out_and_the_player_tries_again_from_there)
{
    const ReplayViewer *viewer = watch_way_out(die_waiting(seat_level(ROOM)));
    int turn = viewer->view.game->turn;
    Panel at = viewer->view.game->player.at;

    assert_contains(viewer->bar.caption, "sees the future");
    assert_true(reel_ghost(viewer->reel, 0).ahead_count > 0);
    step_to_the_end_unhurt(viewer);
    assert_int_not_equal(viewer->view.game->phase, PHASE_DEAD);
    seat_tap(SDL_SCANCODE_C);
    seat_choose("From where the way begins");

    const Play *again = seat_play();

    assert_int_equal(again->view.game->turn, turn);
    assert_true(panel_equal(again->view.game->player.at, at));
    assert_true(again->record.marks.assisted);
    assert_null(again->screen.below->below);
}

TEST(a_win_is_played_from_the_start_and_its_end_cannot_be_taken_over)
{
    ResultPage *result = die_waiting(seat_level(ROOM));
    App *app = result->page.screen.app;

    seat_choose("Watch this level won");
    let_it_search(&result->win);

    const ReplayViewer *viewer = (ReplayViewer *)app->top;

    assert_int_equal(viewer->view.game->turn, 0);
    step_to_the_end_unhurt(viewer);
    assert_int_equal(viewer->view.game->phase, PHASE_WON);
    seat_tap(SDL_SCANCODE_C);
    assert_ptr_equal(app->top, viewer);
    seat_tap(SDL_SCANCODE_ESCAPE);
    assert_ptr_equal(app->top, result);
}

TEST(a_search_can_be_cancelled)
{
    ResultPage *result = die_waiting(seat_run("seat"));

    seat_select("Watch this house won");
    seat_key(SDL_SCANCODE_RETURN, true);
    seat_key(SDL_SCANCODE_RETURN, false);
    seat_tap(SDL_SCANCODE_ESCAPE);
    assert_ptr_equal(seat_page(NULL), result);
    assert_int_equal(result->win.status, WAY_UNASKED);
    assert_null(result->win.solver);
}

TEST(it_says_so_if_it_finds_no_way)
{
    static Game doomed;
    Play *play = seat_level("1: rat\n1@1.>");
    Game *game = play->view.game;

    game->player.hearts = 1;
    game->player.wax = 0;
    while (game->phase == PHASE_HOUSE) {
        game_copy(&doomed, game);
        play_act(play, ACTION_WAIT);
    }
    doomed.chair_in = doomed.countdown.high + 1;
    play_take_over(play->screen.app, &doomed);
    seat_frame(17);
    let_it_search(&die_waiting(seat_play())->way_out);
    seat_choose("No way was found");
    seat_page("No way was found");
    seat_choose("Back");
    seat_page("The house keeps you");
}

TEST(taking_over_a_replay_makes_a_new_assisted_run_and_leaves_the_old_one)
{
    Play *play = seat_run("seat");
    App *app = play->screen.app;
    Path old = play->record.path;
    RunSummary run;

    die_waiting(play);

    char *before = text_of(old);
    char *scores = text_of(seat_path("scores.json"));

    seat_choose("Watch the replay");
    seat_tap(SDL_SCANCODE_RIGHT);
    seat_tap(SDL_SCANCODE_RIGHT);
    seat_click_box(((ReplayViewer *)app->top)->bar.buttons[REPLAY_BUTTONS - 1]);
    seat_choose("From here");
    seat_tap(SDL_SCANCODE_SPACE);

    Path new = seat_play()->record.path;

    seat_title();
    assert_true(run_summary_read(new.text, test_content(), &run, &error));
    assert_true(run.marks.assisted && run_awaits_player(&run));
    assert_int_equal(run.turn, 3);

    char *after = text_of(old);
    char *scores_after = text_of(seat_path("scores.json"));

    assert_string_equal(after, before);
    assert_string_equal(scores_after, scores);
    free(before);
    free(after);
    free(scores);
    free(scores_after);
}

TEST(a_way_seeks_to_the_same_states_in_any_order)
{
    enum { STEPS = 700 };
    static Game start, sought;
    Action actions[STEPS];
    Game *game = test_steady_run("reel");

    game_copy(&start, game);
    for (int i = 0; i < STEPS; i++)
        actions[i] = ACTION_WAIT;

    Reel *reel = reel_of_way((SolverAnswer){&start, 0, STEPS, actions});

    for (int i = 0; i <= STEPS; i += 7) {
        int step = i * 37 % (STEPS + 1);

        assert_true(reel_seek(reel, step, &sought, &error));
        assert_int_equal(sought.turn, step);
    }
    reel_free(reel);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_ghost_plays_the_way_out_and_the_player_tries_again_from_there,
                                  seat_clear),
        cmocka_unit_test_teardown(a_win_is_played_from_the_start_and_its_end_cannot_be_taken_over,
                                  seat_clear),
        cmocka_unit_test_teardown(a_search_can_be_cancelled, seat_clear),
        cmocka_unit_test_teardown(it_says_so_if_it_finds_no_way, seat_clear),
        cmocka_unit_test_teardown(
            taking_over_a_replay_makes_a_new_assisted_run_and_leaves_the_old_one, seat_clear),
        cmocka_unit_test(a_way_seeks_to_the_same_states_in_any_order),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
