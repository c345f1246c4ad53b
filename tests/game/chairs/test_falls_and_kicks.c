#include "support/scene.h"

#include "game/model/floor.h"
#include "game/model/item.h"
#include "game/preview.h"
#include "game/rules/gate.h"
#include "game/rules/offer.h"

TEST(a_chair_falls_ahead_when_the_steps_run_out)
{
    Game *game = test_level("countdown: 2\n"
                            "@....\n"
                            "....>\n");

    play(game, "e.");
    assert_int_equal(game->chair_in, 1);
    play(game, "e");
    assert_event(game, EVENT_CHAIR_FELL);
    assert_picture(game, "..@h.\n");
    assert_int_equal(game->chair_in, 2);
}

TEST(a_chair_that_would_cut_the_route_is_refused)
{
    Game *game = test_level("countdown: 1\n@...>\n");

    play(game, "e");
    assert_int_equal(game_event(game, EVENT_CHAIR_REFUSED)->subject, VERDICT_ROUTE);
    play(game, "ee");
    assert_int_equal(game_event(game, EVENT_CHAIR_REFUSED)->subject, VERDICT_OCCUPIED);
    assert_picture(game, "...@>\n");
}

TEST(every_kind_of_target_keeps_its_route)
{
    static const char *const LEVELS[] = {
        "countdown: 1\n>@..k\n", "countdown: 1\n>@..$\n", "countdown: 1\n>@..+\n",
        "countdown: 1\n>@..=\n", "countdown: 1\n>@..%\n",
    };

    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        Game *game = test_level(LEVELS[i]);

        play(game, "e");
        assert_event(game, EVENT_CHAIR_REFUSED);
    }

    Game *game = test_level("countdown: 1\n>@...\n");

    play(game, "e");
    assert_event(game, EVENT_CHAIR_FELL);
}

TEST(without_the_guard_a_chair_seals_the_exit)
{
    Game *game = test_level_with("countdown: 1\n@...>\n", (Setup){.no_guards = true});

    play(game, "e");
    assert_picture(game, ".@h.>\n");
    assert_false(gate_route_holds(game, NULL));
}

TEST(a_falling_chair_hurts_all_round_and_breaks_over_one_beneath)
{
    Game *game = test_level("countdown: 1\n1: kettle\n"
                            "...1.\n"
                            "@.1.1\n"
                            "....>\n");

    play(game, "e");
    assert_event(game, EVENT_CHAIR_SHATTERED);
    assert_int_equal(game->creature_count, 2);
    assert_int_equal(game->creatures[0].health, 1);
    assert_true(game->creatures[0].stunned > 0);
    assert_int_equal(game->creatures[1].health, 2);
    assert_int_equal(item_at(game, (Panel){2, 1})->kind, ITEM_WAX);
}

TEST(a_kick_slides_four_panels_and_the_player_stays)
{
    Game *game = test_level("countdown: 3\n"
                            "@h......\n"
                            ".......>\n");

    play(game, "e");
    assert_picture(game, "@....h..\n");
    assert_int_equal(game->chair_in, 3);
}

TEST(a_kick_stops_short_of_a_target)
{
    Game *game = test_level("@h..k.\n"
                            ".....>\n");

    play(game, "e");
    assert_picture(game, "@..hi.\n");
}

TEST(a_kicked_chair_shatters_where_it_would_cut_the_route)
{
    Game *game = test_level("@h.......>\n"
                            "...#######\n");

    play(game, "e");
    assert_event(game, EVENT_CHAIR_SHATTERED);
    assert_picture(game, "@........>\n");
}

TEST(a_kicked_chair_shatters_on_a_creature)
{
    Game *game = test_level("1: kettle\n"
                            "@h..1\n"
                            "....>\n");

    play(game, "e");
    assert_picture(game, "@...c\n");
    assert_int_equal(game->creatures[0].health, 1);
}

TEST(a_chair_with_no_room_costs_no_turn)
{
    Game *game = test_level("h.\n"
                            "@>\n");

    assert_false(game_act(game, ACTION_NORTH));
    assert_int_equal(game_event(game, EVENT_NOTHING)->subject, EXCUSE_CHAIR_STUCK);
    assert_int_equal(game->turn, 0);
    assert_int_equal(game->player.facing, EAST);
}

TEST(a_drop_never_lands_where_the_player_cannot_go)
{
    Game *game = test_level("@.h.\n"
                            ".>##\n");

    offer_drop(game, (Item){.kind = ITEM_KEY, .at = {3, 0}});
    assert_picture(game, "@ih.\n");
}

TEST(the_shadow_never_lies)
{
    Game *game = test_run("shadows", true);
    Random random = random_stream("shadows", "test", 0);
    int foretold[VERDICT_COUNT] = {0};

    while (game->turn < 4000 && game->phase == PHASE_HOUSE) {
        Direction direction =
            direction_turned(game->player.facing, random_below(&random, 12) / 3 * (game->turn % 2));
        ChairPreview shadow;
        bool comes = preview_chair(game, direction, &shadow);

        if (!game_act(game, action_step(direction)))
            game_act(game, ACTION_WAIT);

        const Event *fell = game_event(game, EVENT_CHAIR_FELL);
        const Event *refused = game_event(game, EVENT_CHAIR_REFUSED);
        const Event *chair = refused ? refused : fell; /* a mirrored chair may follow a refusal */

        assert_int_equal(chair != NULL, comes);
        if (chair && comes) {
            assert_true(panel_equal(chair->at, shadow.chair.at));
            assert_true(panel_equal(chair->from, shadow.chair.other));
            assert_int_equal(refused ? refused->subject : VERDICT_ALLOWED, shadow.verdict);
            foretold[shadow.verdict]++;
        }
    }
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
        assert_true(foretold[verdict] > 0);
}

static void assert_cause(const char *level, const char *moves, Harm cause)
{
    Game *game = test_level(level);

    play(game, moves);
    assert_event(game, EVENT_CREATURE_HURT);
    assert_string_equal(HARM_NAMES[game_event(game, EVENT_CREATURE_HURT)->cause],
                        HARM_NAMES[cause]);
}

TEST(a_wound_tells_its_cause)
{
    assert_cause("countdown: 1\n1: portrait\n@..1\n...>\n", "e", HARM_FALL);
    assert_cause("1: portrait\n@h.1\n...>\n", "e", HARM_KICK);
    assert_cause("countdown: 1\n1: architect\n@.#1\n...>\n", "e", HARM_BURST);
    assert_cause("1: moth\n@..1\n...>\n", "E", HARM_SPARK);
    assert_cause("1: rat\n2: glass\n@.21\n>###\n", ".", HARM_FLOOR);
    assert_cause("1: poltergeist\n2: portrait\n@.2.h\n....1\n>....\n", "..", HARM_CREATURE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chair_falls_ahead_when_the_steps_run_out),
        cmocka_unit_test(a_chair_that_would_cut_the_route_is_refused),
        cmocka_unit_test(every_kind_of_target_keeps_its_route),
        cmocka_unit_test(without_the_guard_a_chair_seals_the_exit),
        cmocka_unit_test(a_falling_chair_hurts_all_round_and_breaks_over_one_beneath),
        cmocka_unit_test(a_kick_slides_four_panels_and_the_player_stays),
        cmocka_unit_test(a_kick_stops_short_of_a_target),
        cmocka_unit_test(a_kicked_chair_shatters_where_it_would_cut_the_route),
        cmocka_unit_test(a_kicked_chair_shatters_on_a_creature),
        cmocka_unit_test(a_chair_with_no_room_costs_no_turn),
        cmocka_unit_test(a_drop_never_lands_where_the_player_cannot_go),
        cmocka_unit_test(the_shadow_never_lies),
        cmocka_unit_test(a_wound_tells_its_cause),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
