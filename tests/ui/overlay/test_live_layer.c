/* The live layer: what it works out, and what it draws over a game. */
#include "support/rooms.h"

#include "base/memory.h"
#include "bot/bot.h"
#include "game/model/floor.h"
#include "game/rules/gate.h"
#include "support/studio.h"
#include "ui/overlay/live/survey.h"
#include "ui/play/game_view.h"

enum { LONG_AFTER_MS = 5000 };

static Canvas *canvas;
static Live live;
static Survey survey;
static GameView view;

static void begin_survey(Game *game)
{
    canvas = studio_open(960, 540);
    live = (Live){.game = game};
    survey = (Survey){&live, .turn = -1};
    hearing_begin(&live.hearing);
    checks_begin(&live.checks, game, &live.hearing);
    game->observer = &live.hearing.observer;
}

static void note_turn(void)
{
    checks_note(&live.checks);
    survey_note(&survey);
    survey_follow(&survey, canvas);
}

static void wait_ms(int ms)
{
    canvas->now += (Uint64)ms;
    survey_follow(&survey, canvas);
}

/* Shows a copy of the game, with the layer on. */
static void open_view(const Game *game)
{
    Game *copy = memory_new(1, sizeof *copy);

    game_copy(copy, game);
    canvas = studio_open(960, 540);
    view = game_view_open(copy, true);
    copy->observer = overlay_observer(view.overlay);
    game_view_note(&view, canvas);
}

static int close_all(void **state)
{
    (void)state;
    survey_free(&survey);
    checks_free(&live.checks);
    if (view.game)
        game_view_close(&view);
    survey = (Survey){0};
    live = (Live){0};
    view = (GameView){0};
    return 0;
}

static bool press(Control control)
{
    return game_view_command(&view, canvas, &(Command){COMMAND_PRESS, .control = control});
}

static Photo photograph(void)
{
    game_view_draw(&view, canvas);
    return studio_photo();
}

static int pixels_of(Colour colour)
{
    Photo photo = photograph();
    int count = 0;

    for (int i = 0; i < photo.width * photo.height; i++)
        count += same_colour(photo.pixels[i], canvas_colour(canvas, colour));
    free(photo.pixels);
    return count;
}

static bool gate_refuses(const Game *game, Panel half, Panel other)
{
    return gate_judge(game, (Chair){CHAIR_SOFA, half, .other = other}, game->player.at) ==
           VERDICT_ROUTE;
}

/* Returns how many pairs with this panel are refused only as pairs. */
static int assert_agrees_with_gate(const Game *game, Panel panel)
{
    int pairs = 0;

    assert_int_equal(survey_refuses(&survey, panel), gate_refuses(game, panel, panel));
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        Panel other = panel_toward(panel, side);
        bool refused = box_holds(survey.area, other) && gate_refuses(game, panel, other) &&
                       !gate_refuses(game, panel, panel) && !gate_refuses(game, other, other);

        assert_int_equal(survey_refuses_pair(&survey, panel, side), refused);
        pairs += refused;
    }
    return pairs;
}

TEST(it_crosses_just_the_panels_and_pairs_that_the_gate_would_refuse)
{
    Game *game = test_steady_run("watched");
    Bot *bot = bot_new();
    int pairs = 0;

    begin_survey(game);
    for (int turn = 0; turn < 150 && game->phase == PHASE_HOUSE; turn++) {
        game->hand.queue[0] = CHAIR_SOFA;
        note_turn();
        for (int y = 0; y < survey.area.height; y++) {
            for (int x = 0; x < survey.area.width; x++)
                pairs += assert_agrees_with_gate(game, box_outside(survey.area, (Panel){x, y}));
        }
        game_act(game, bot_choose(bot, game));
    }
    assert_true(pairs > 0);
    bot_free(bot);
}

TEST(a_pair_is_crossed_only_while_a_wide_chair_is_next)
{
    Game *game = skittles(CHAIR_SOFA, "@...>\n.....\n");

    begin_survey(game);
    note_turn();
    assert_true(survey_refuses_pair(&survey, (Panel){2, 0}, SOUTH));
    assert_false(survey_refuses(&survey, (Panel){2, 0}));
    game->hand.queue[0] = CHAIR_PLAIN;
    note_turn();
    assert_false(survey_refuses_pair(&survey, (Panel){2, 0}, SOUTH));
}

TEST(each_check_of_a_turn_runs_once_and_is_gone_with_the_next)
{
    Game *game = skittles(CHAIR_PLAIN, "......\n.@...>\n......\n");

    game->player.relics[RELIC_HAND_MIRROR] = true;
    begin_survey(game);
    play(game, "e");
    note_turn();
    assert_int_equal(live.checks.count, 2);
    for (int check = 0; check < 2; check++) {
        assert_ptr_equal(survey.trace, &live.checks.all[check].trace);
        for (int wave = 1; wave < survey.trace->answer.waves; wave++) {
            assert_int_equal(survey.wave, wave);
            while (survey.wave == wave)
                wait_ms(1);
        }
        while (survey.trace == &live.checks.all[check].trace && !survey.settled)
            wait_ms(1);
    }
    assert_false(game_act(game, action_steer(STEER_UP)));
    note_turn();
    assert_true(survey.settled && survey.trace->question.candidate);

    play(game, ".");
    note_turn();
    assert_null(survey.trace->question.candidate);
    assert_true(survey.settled);
}

static SDL_Rect box_of(Panel panel)
{
    SDL_Rect box = {0};
    Panel under;

    for (int y = 0; y < canvas->height; y += 2) {
        for (int x = 0; x < canvas->width; x += 2) {
            if (house_view_panel_at(view.house, (SDL_Point){x, y}, &under) &&
                panel_equal(under, panel))
                SDL_UnionRect(&box, &(SDL_Rect){x, y, 1, 1}, &box);
        }
    }
    assert_false(SDL_RectEmpty(&box));
    return box;
}

TEST(the_wave_leaves_a_creature_and_its_marks_just_as_the_game_draws_them)
{
    Panel mark = {3, 2};

    open_view(skittles(CHAIR_PLAIN, "1: rat\n@......\n.......\n..1....\n......>\n"));
    play(view.game, "e");
    game_view_note(&view, canvas);

    Creature *rat = first_of_kind(view.game, CREATURE_RAT);

    rat->aim[0] = mark;
    rat->aim_count = 1;
    press(CONTROL_AIM); /* marks come once the turn has been played out */
    for (int frame = 0; frame < 8; frame++, canvas->now += 50) {
        Photo with = photograph();

        press(CONTROL_OVERLAY);

        Photo without = photograph();

        press(CONTROL_OVERLAY);
        assert_int_equal(photo_difference(with, without, box_of(rat->at)), 0);
        assert_int_equal(photo_difference(with, without, box_of(mark)), 0);
        assert_true(photo_difference(with, without, box_of((Panel){4, 1})) > 0);
        free(with.pixels);
        free(without.pixels);
    }
}

TEST(tab_goes_through_the_four_views_and_f1_always_opens_on_the_layer)
{
    open_view(two_rooms());
    for (int tab = 1; tab <= 6; tab++) {
        assert_true(press(CONTROL_NEXT_VIEW));
        assert_int_equal(overlay_covers(view.overlay), tab != 5);
    }
    press(CONTROL_OVERLAY);
    assert_false(overlay_shown(view.overlay) || press(CONTROL_NEXT_VIEW));
    press(CONTROL_OVERLAY);
    assert_true(overlay_shown(view.overlay) && !overlay_covers(view.overlay));
    assert_true(press(CONTROL_MAP)); /* the game's own controls work under it */
}

TEST(the_plan_shows_a_room_that_has_been_left_and_its_record_when_pointed_at)
{
    open_view(two_rooms());
    canvas->now += LONG_AFTER_MS;

    int in_legend = pixels_of(COLOUR_AREA_LEFT);

    walk(view.game, "e");
    game_view_note(&view, canvas);
    canvas->now += LONG_AFTER_MS;
    assert_true(pixels_of(COLOUR_AREA_LEFT) > 2 * in_legend);

    Photo plain = photograph();
    Panel panel;

    /* The first of that colour in the right-hand column is the room. */
    for (int i = 0; !canvas->pointing; i++) {
        canvas->pointer = (SDL_Point){i % plain.width, i / plain.width};
        canvas->pointing = canvas->pointer.x > plain.width * 4 / 5 &&
                           !house_view_panel_at(view.house, canvas->pointer, &panel) &&
                           same_colour(plain.pixels[i], canvas_colour(canvas, COLOUR_AREA_LEFT));
    }

    Photo pointed = photograph();

    assert_true(photo_difference(plain, pointed, canvas_box(canvas)) > 10000);
    free(plain.pixels);
    free(pointed.pixels);
}

TEST(in_flight_it_draws_the_path_and_in_path_mode_the_area_and_holds_nothing)
{
    for (CourseMode mode = 0; mode < COURSE_MODE_COUNT; mode++) {
        Game *game = memory_new(1, sizeof *game);

        game_begin_flight(game, test_steady_content(), &(Setup){.seed = "attic"}, 1, mode);
        open_view(game);
        free(game);

        int dots = pixels_of(COLOUR_PATH);

        assert_int_equal(pixels_of(COLOUR_SAFETY_AREA) > 200, mode == COURSE_PATH);
        assert_true(overlay_game_pace(view.overlay) == 1);
        press(CONTROL_OVERLAY);
        assert_true(dots > pixels_of(COLOUR_PATH) + 200);
        close_all(NULL);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(it_crosses_just_the_panels_and_pairs_that_the_gate_would_refuse,
                                  close_all),
        cmocka_unit_test_teardown(a_pair_is_crossed_only_while_a_wide_chair_is_next, close_all),
        cmocka_unit_test_teardown(each_check_of_a_turn_runs_once_and_is_gone_with_the_next,
                                  close_all),
        cmocka_unit_test_teardown(
            the_wave_leaves_a_creature_and_its_marks_just_as_the_game_draws_them, close_all),
        cmocka_unit_test_teardown(tab_goes_through_the_four_views_and_f1_always_opens_on_the_layer,
                                  close_all),
        cmocka_unit_test_teardown(
            the_plan_shows_a_room_that_has_been_left_and_its_record_when_pointed_at, close_all),
        cmocka_unit_test_teardown(
            in_flight_it_draws_the_path_and_in_path_mode_the_area_and_holds_nothing, close_all),
    };

    return cmocka_run_group_tests(tests, NULL, studio_close);
}
