#include "support/scene.h"

#include "game/model/chair.h"
#include "game/model/floor.h"
#include "game/preview.h"
#include "game/rules/offer.h"

static Game scratch;

static Game *as(Guest guest, const char *level)
{
    return test_level_with(level, (Setup){"test", .difficulty = DIFFICULTY_NORMAL, .guest = guest});
}

TEST(each_begins_a_run_with_their_own_set)
{
    for (Guest guest = 0; guest < GUEST_COUNT; guest++) {
        game_begin_run(&scratch, test_content(), &(Setup){"set", .guest = guest});
        assert_memory_equal(scratch.hand.set, test_content()->guests[guest].chairs,
                            sizeof scratch.hand.set);
    }
}

TEST(nobody_is_offered_a_relic_that_they_shun)
{
    for (int shuns = 0; shuns < 2; shuns++) {
        Game *game = as(GUEST_PORTER, ".......\n@......\n......>\n");

        for (Relic relic = 0; relic < RELIC_COUNT; relic++)
            test_rules()->guests[GUEST_PORTER].shuns[relic] = shuns || relic != RELIC_ETHER;
        offer_set_out(game, PURPOSE_CHEST, (Panel){3, 1}, EAST);
        assert_int_equal(game->items[0].kind, shuns ? ITEM_HEART : ITEM_RELIC);
        assert_true(shuns || game->items[0].relic == RELIC_ETHER);
        assert_int_equal(game->items[1].kind, ITEM_HEART);
    }
}

TEST(the_sleepwalkers_chair_falls_ahead)
{
    Game *game = as(GUEST_SLEEPWALKER, "countdown: 2\n@....\n....>\n");

    play(game, "ee");
    assert_picture(game, "..@h.\n");
}

TEST(the_governesss_chair_falls_behind_her_a_step_later_as_previewed)
{
    Game *game = as(GUEST_GOVERNESS, "countdown: 1\n1: kettle\n.@....\n.1...>\n");
    ChairPreview shadow;

    game->creatures[0].stunned = 9;
    play(game, "e");
    assert_no_event(game, EVENT_CHAIR_FELL);
    assert_true(preview_chair(game, EAST, &shadow));
    assert_panel(shadow.chair.at, 2, 0);
    assert_int_equal(shadow.verdict, VERDICT_ALLOWED);
    assert_int_equal(preview_step(game, EAST, &scratch).hits[0].damage, 1);
    play(game, "e");
    assert_picture(game, "..h@..\n");
    assert_int_equal(game_event(game, EVENT_CREATURE_HURT)->amount, 1);
}

TEST(she_cannot_shut_a_door_behind_her)
{
    Game *game = as(GUEST_GOVERNESS, "countdown: 1\n+@...>\n");

    play(game, "ee");
    assert_int_equal(game_event(game, EVENT_CHAIR_REFUSED)->subject, VERDICT_ROUTE);
    assert_panel(game_event(game, EVENT_CHAIR_BURST)->at, 2, 0);
}

TEST(the_porter_lifts_a_chair_and_brings_the_same_kind_down)
{
    Game *game = as(GUEST_PORTER, "countdown: 9\n@.......\n.......>\n");

    game->hand.queue[0] = CHAIR_IRON;
    game->chair_in = 1;
    play(game, "ee");
    assert_int_equal(game_event(game, EVENT_CHAIR_LIFTED)->subject, CHAIR_IRON);
    assert_picture(game, ".@......\n");
    play(game, "ee");
    assert_picture(game, "...@h...\n");
    assert_int_equal(chair_at(game, (Panel){4, 0}).kind, CHAIR_IRON);
    assert_int_equal(game->hand.set[CHAIR_IRON], 0);
}

TEST(he_lifts_one_that_could_not_slide_and_no_kick_is_previewed)
{
    Game *game = as(GUEST_PORTER, "1: kettle\nh@h.1\n#>###\n");

    game->creatures[0].stunned = 9;
    assert_int_equal(preview_step(game, EAST, &scratch).hit_count, 0);
    play(game, "we");
    assert_picture(game, ".@..c\n");
    assert_no_event(game, EVENT_CREATURE_HURT);
}

TEST(the_conjuror_pays_wax_to_call_his_chair_down_on_the_first_creature_in_range)
{
    Game *game = as(GUEST_CONJUROR, "countdown: 9\n1: kettle\n.....\n@.1..\n....>\n");
    int wax = game->player.wax;

    play(game, "ns");
    game->creatures[0] = (Creature){1, CREATURE_KETTLE, {2, 1}, .health = 9, .stunned = 9};
    play(game, "E");
    assert_no_event(game, EVENT_SPARK_THROWN);
    assert_panel(game_event(game, EVENT_CHAIR_FELL)->at, 2, 1);
    assert_int_equal(game->creatures[0].health, 7);
    assert_int_equal(game->player.wax, wax - 3 - 12);
    assert_int_equal(game->chair_in, 9);
}

TEST(his_call_goes_through_the_gate_and_needs_wax_and_room)
{
    Game *game = as(GUEST_CONJUROR, "wax: 20\n@.....>\n");

    assert_false(game_act(game, ACTION_SPARK_NORTH));
    assert_int_equal(game->player.wax, 20);
    play(game, "E");
    assert_panel(game_event(game, EVENT_CHAIR_BURST)->at, 3, 0);
    assert_false(game_act(game, ACTION_SPARK_EAST));
    assert_int_equal(game_event(game, EVENT_NOTHING)->subject, EXCUSE_NO_WAX);
}

TEST(a_chair_that_he_calls_shortens_the_countdown_as_its_card_or_a_relics_says)
{
    Game *game = as(GUEST_CONJUROR, "countdown: 9\n1: kettle\n@....\n....1\n>....\n");

    game->creatures[0].stunned = 9;
    game->hand.queue[0] = CHAIR_DECKCHAIR;
    play(game, "E");
    assert_int_equal(game->chair_in, 2);
    game->player.relics[RELIC_LOADED_DIE] = true;
    play(game, "s");
    play(game, "E");
    assert_event(game, EVENT_CREATURE_HURT);
    assert_int_equal(game->chair_in, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_begins_a_run_with_their_own_set),
        cmocka_unit_test(nobody_is_offered_a_relic_that_they_shun),
        cmocka_unit_test(the_sleepwalkers_chair_falls_ahead),
        cmocka_unit_test(the_governesss_chair_falls_behind_her_a_step_later_as_previewed),
        cmocka_unit_test(she_cannot_shut_a_door_behind_her),
        cmocka_unit_test(the_porter_lifts_a_chair_and_brings_the_same_kind_down),
        cmocka_unit_test(he_lifts_one_that_could_not_slide_and_no_kick_is_previewed),
        cmocka_unit_test(
            the_conjuror_pays_wax_to_call_his_chair_down_on_the_first_creature_in_range),
        cmocka_unit_test(his_call_goes_through_the_gate_and_needs_wax_and_room),
        cmocka_unit_test(a_chair_that_he_calls_shortens_the_countdown_as_its_card_or_a_relics_says),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
