/* The exit check's view over a game with wide chairs and plinths. */
#include "support/rooms.h"

#include "game/model/floor.h"
#include "game/rules/gate.h"
#include "support/diagrams.h"
#include "support/studio.h"
#include "ui/overlay/exit/playback.h"
#include "ui/overlay/exit/view.h"

static Live live;
static Diagram *view;

/* In a replay the view hears nothing, and runs the check again from the events. */
static const char *watch_step(Game *game, const char *move, bool replayed)
{
    live = (Live){.game = game, .house = house_view_new()};
    hearing_begin(&live.hearing);
    checks_begin(&live.checks, game, &live.hearing);
    view = exit_view_open(&live);
    game->observer = replayed ? NULL : &live.hearing.observer;
    play(game, move);
    checks_note(&live.checks);
    view->kind->note(view);
    return sentence(view);
}

static void stop_watching(void)
{
    diagram_free(view);
    house_view_free(live.house);
    checks_free(&live.checks);
}

static WaveState state_of(int x, int y)
{
    return exit_playback_state((const ExitPlayback *)view, (Panel){x, y});
}

TEST(both_halves_of_a_sofa_are_tried_live_and_in_a_replay)
{
    for (int replayed = false; replayed <= true; replayed++) {
        assert_contains(watch_step(skittles(CHAIR_SOFA, "@...>\n.....\n"), "e", replayed),
                        "the exit at 4,0 is cut off. So the chair is refused.");
        assert_true(state_of(2, 0) == WAVE_BLOCKED && state_of(2, 1) == WAVE_BLOCKED);
        assert_int_equal(state_of(3, 1), WAVE_EMPTY);
        stop_watching();

        assert_contains(watch_step(skittles(CHAIR_SOFA, "@...>\n.....\n.....\n"), "e", replayed),
                        "the furthest 7 steps away");
        assert_int_equal(exit_candidate_count(&live.checks.all->trace.question), 2);
        stop_watching();
    }
}

TEST(it_names_the_half_that_has_no_room)
{
    Game *game = two_rooms();
    Panel threshold = floor_threshold(&game->floor, game->floor.areas, EAST);
    char words[32];

    game->player.at = (Panel){threshold.x - 2, threshold.y - 1};
    game->hand.queue[0] = CHAIR_SOFA;
    game->chair_in = 1;
    SDL_snprintf(words, sizeof words, " at %d,%d. No wave", threshold.x, threshold.y);
    assert_contains(watch_step(game, "e", false), words);
    stop_watching();
}

TEST(the_wave_marks_a_plinth_and_goes_no_further)
{
    Game *game = skittles(CHAIR_PLAIN, "@....\n#.#.#\n.....\n....>\n");
    Item heart = {.kind = ITEM_HEART, .at = {1, 1}};

    assert_non_null(gate_try_offer(game, heart));
    assert_contains(watch_step(game, "e", false), "the exit at 4,3 is cut off");
    assert_int_equal(exit_trace_wave(&live.checks.all->trace, heart.at), 1);
    assert_int_equal(exit_trace_wave(&live.checks.all->trace, (Panel){1, 2}), 0);

    const Canvas *canvas = studio_open(960, 540);
    Photo before = studio_photo();

    diagram_draw(view, canvas);

    Photo after = studio_photo();

    assert_true(photo_difference(before, after,
                                 viewport_box(&view->viewport, box_around(heart.at, 0))) > 0);
    free(before.pixels);
    free(after.pixels);
    stop_watching();
}

TEST(it_never_shows_the_check_of_an_earlier_turn)
{
    const ExitPlayback *playback;
    Game *game = skittles(CHAIR_PLAIN, "@....\n.....\n....>\n");

    assert_contains(watch_step(game, "e", false), "may fall at 2,0");
    assert_contains(view->moment, "Turn 1, as its chair was judged");
    playback = (const ExitPlayback *)view;
    /* Pointing asks about the grid that was checked, in which the chair has yet to land. */
    assert_int_equal(*grid_at(playback->history.standing.question.grid, (Panel){2, 0}),
                     TERRAIN_FLOOR);

    game->chair_in = 5;
    game->hand.queue[0] = CHAIR_SOFA;
    play(game, "s");
    checks_note(&live.checks);
    view->kind->note(view);
    assert_contains(sentence(view), "may fall at 1,2 and 0,2");
    assert_contains(view->moment, "Turn 2, if the next chair came now");
    assert_true(panel_equal(playback->shown->question.start, game->player.at));
    assert_int_equal(*grid_at(playback->shown->question.grid, (Panel){2, 0}), TERRAIN_CHAIR);
    stop_watching();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_halves_of_a_sofa_are_tried_live_and_in_a_replay),
        cmocka_unit_test(it_names_the_half_that_has_no_room),
        cmocka_unit_test(the_wave_marks_a_plinth_and_goes_no_further),
        cmocka_unit_test(it_never_shows_the_check_of_an_earlier_turn),
    };

    return cmocka_run_group_tests(tests, NULL, studio_close);
}
