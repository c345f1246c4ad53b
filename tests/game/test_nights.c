/* Each night's rule is played on that night, and on the one before. */
#include "support/rooms.h"

#include "game/model/floor.h"
#include "game/model/item.h"
#include "game/rules/offer.h"

static Game run;

static Game *on(int night, const char *level)
{
    return test_level_with(level, (Setup){"test", .difficulty = DIFFICULTY_NORMAL, .night = night});
}

static Game *run_on(int night)
{
    game_begin_run(&run, test_steady_content(),
                   &(Setup){"test", .difficulty = DIFFICULTY_NORMAL, .night = night});
    return &run;
}

TEST(on_the_first_the_lodger_comes_sooner)
{
    assert_int_equal(run_on(0)->lodger_in, 90);
    assert_int_equal(run_on(1)->lodger_in, 60);
}

TEST(on_the_second_a_kicked_chair_breaks)
{
    for (int night = 1; night <= 2; night++) {
        Game *game = on(night, "@h.....\n>......\n");

        play(game, "e");
        assert_picture(game, night == 2 ? "@......\n" : "@....h.\n");
    }
}

TEST(on_the_third_a_boss_has_its_minions_from_the_first)
{
    for (int night = 2; night <= 3; night++) {
        const Game *game = run_on(night);
        const Creature *boss = creature_boss(game);
        int minions = 0;

        for (int i = 0; i < game->creature_count; i++) {
            const Creature *each = &game->creatures[i];

            minions += !each->native && each->kind == creature_rules(game, boss)->minion &&
                       floor_same_area(&game->floor, each->at, boss->at);
        }
        assert_int_equal(minions, night == 3);
    }
}

TEST(on_the_fourth_a_blow_costs_wax)
{
    for (int night = 3; night <= 4; night++) {
        Game *game = on(night, "wax: 100\n1: rat\n>@1\n");

        play(game, "..");
        assert_hearts_lost(game, 1);
        assert_int_equal(game->player.wax, night == 4 ? 73 : 98);
    }
}

TEST(on_the_fifth_only_the_strong_shrug_off_sparks)
{
    for (int night = 4; night <= 5; night++) {
        Game *game = on(night, "1: portrait\n1@1\n#>#\n");

        game->creatures[0].strong = true;
        play(game, "W");
        assert_event(game, night == 5 ? EVENT_CREATURE_SHRUGGED : EVENT_CREATURE_STUNNED);
        play(game, "E");
        assert_event(game, EVENT_CREATURE_STUNNED);
    }
}

TEST(on_the_sixth_a_heart_on_offer_has_its_price)
{
    for (int night = 5; night <= 6; night++) {
        Game *game = on(night, ".......\n@......\n......>\n");

        offer_set_out(game, PURPOSE_HEARTH, (Panel){3, 1}, EAST);
        assert_int_equal(game->items[0].kind, ITEM_HEART);
        assert_int_equal(item_price(game, &game->items[0]), night == 6 ? 45 : 0);
        assert_int_equal(item_price(game, &game->items[1]), 0);
    }
}

TEST(on_the_seventh_newcomers_bring_a_strong_creature)
{
    for (int night = 6; night <= 7; night++) {
        Game *game = two_rooms();
        int strong = 0;

        game->setup.night = night;
        test_rules()->floors[0].newcomer_chance = 100;
        assert_int_equal(go_away(game), COMEBACK_PLAIN);
        for (int i = 0; i < game->creature_count; i++)
            strong += game->creatures[i].strong;
        assert_int_equal(strong, night == 7);
    }
}

TEST(on_the_eighth_a_blow_spares_its_own_kind_and_no_other)
{
    for (int night = 7; night <= 8; night++) {
        Game *game = on(night, "1: portrait\n2: rat\n1.@12\n##>##\n");

        game->creatures[1].stunned = game->creatures[2].stunned = 9;
        play(game, "..");
        assert_null(first_of_kind(game, CREATURE_RAT));
        assert_int_equal(game->creature_count, night == 8 ? 2 : 1);
    }
}

TEST(on_the_ninth_a_plain_chair_does_not_hold_the_lodger)
{
    for (int night = 8; night <= 9; night++) {
        Game *game = on(night, "1: lodger\n>@....h1\n");

        while (!game_event(game, EVENT_CHAIR_SHATTERED))
            play(game, ".");
        assert_int_equal(creature_lodger(game)->stunned, night == 9 ? 0 : 3);
    }
}

TEST(on_the_tenth_there_is_a_heart_fewer_and_every_earlier_rule_holds)
{
    const Bend *nights = test_content()->nights;

    assert_int_equal(run_on(9)->player.most_hearts, 5);
    assert_int_equal(run_on(10)->player.most_hearts, 4);
    assert_int_equal(run.player.hearts, 4);
    assert_int_equal(run.lodger_in, 60);
    for (int night = 1; night < LAST_NIGHT; night++) {
        for (Twist twist = 0; twist < TWIST_COUNT; twist++)
            assert_true(nights[LAST_NIGHT].twists[twist] >= nights[night].twists[twist]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_the_first_the_lodger_comes_sooner),
        cmocka_unit_test(on_the_second_a_kicked_chair_breaks),
        cmocka_unit_test(on_the_third_a_boss_has_its_minions_from_the_first),
        cmocka_unit_test(on_the_fourth_a_blow_costs_wax),
        cmocka_unit_test(on_the_fifth_only_the_strong_shrug_off_sparks),
        cmocka_unit_test(on_the_sixth_a_heart_on_offer_has_its_price),
        cmocka_unit_test(on_the_seventh_newcomers_bring_a_strong_creature),
        cmocka_unit_test(on_the_eighth_a_blow_spares_its_own_kind_and_no_other),
        cmocka_unit_test(on_the_ninth_a_plain_chair_does_not_hold_the_lodger),
        cmocka_unit_test(on_the_tenth_there_is_a_heart_fewer_and_every_earlier_rule_holds),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
