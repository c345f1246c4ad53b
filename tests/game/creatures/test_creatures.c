#include "support/scene.h"

#include "game/model/floor.h"

#define NO_CHAIRS "countdown: 20\n"

TEST(a_close_blow_covers_the_panel_just_left_and_lands_a_turn_later)
{
    static const char LEVEL[] = NO_CHAIRS "1: rat\n"
                                          "@..1\n"
                                          "...>\n";
    Game *game = test_level(LEVEL);

    play(game, "e");
    assert_picture(game, "*!c.\n");
    play(game, "w");
    assert_hearts_lost(game, 1);

    game = test_level(LEVEL);
    play(game, "es");
    assert_hearts_lost(game, 0);
    assert_picture(game, "..c.\n"
                         ".@.>\n");
}

TEST(a_swap_costs_a_heart_unless_the_creature_is_stunned)
{
    Game *game = test_level(NO_CHAIRS "1: rat\n@1..>\n");

    play(game, "e");
    assert_picture(game, "c@..>\n");
    assert_hearts_lost(game, 1);

    game = test_level(NO_CHAIRS "1: rat\n@1..>\n");
    play(game, "Ee");
    assert_picture(game, "c@..>\n");
    assert_hearts_lost(game, 0);
}

TEST(a_creature_just_sparked_shrugs_off_the_next)
{
    Game *game = test_level(NO_CHAIRS "wax: 100\n1: rat\n@...1>\n");

    play(game, "E");
    assert_event(game, EVENT_CREATURE_STUNNED);
    assert_int_equal(game->player.wax, 100 - game_house(game)->spark_wax - 1);
    play(game, "E");
    assert_event(game, EVENT_CREATURE_SHRUGGED);
}

TEST(rats_in_a_pack_cut_off_the_panel_ahead)
{
    Game *game = test_level(NO_CHAIRS "1: rat\n"
                                      ".11.\n"
                                      "....\n"
                                      "@...\n"
                                      "...>\n");

    play(game, "e");
    assert_picture(game, "....\n"
                         ".cc.\n"
                         "*!*.\n");
}

TEST(a_moth_eats_wax_and_burns_in_a_spark)
{
    Game *game = test_level(NO_CHAIRS "wax: 100\n1: moth\n@..1>\n");

    play(game, "..");
    assert_int_equal(game->player.wax, 100 - game_house(game)->moth_wax - 2);
    assert_hearts_lost(game, 0);
    play(game, "E");
    assert_event(game, EVENT_CREATURE_BEATEN);

    game = test_level(NO_CHAIRS "wax: 0\n1: moth\n@.1>\n");
    play(game, "..");
    assert_hearts_lost(game, 1);
}

TEST(a_woodworm_grows_on_a_chair_and_then_bites_wide)
{
    Game *game = test_level(NO_CHAIRS "1: woodworm\n"
                                      ".....\n"
                                      ".@.1h\n"
                                      "....>\n");

    play(game, ".");
    assert_event(game, EVENT_CHAIR_TAKEN);
    assert_int_equal(game->creatures[0].health, 2);
    play(game, ".");
    assert_picture(game, ".*...\n"
                         ".!c..\n"
                         ".*..>\n");
}

TEST(a_hound_charges_down_its_line_and_a_chair_hurts_it)
{
    Game *game = test_level(NO_CHAIRS "1: hound\n"
                                      "h.@..1\n"
                                      ".....>\n");

    play(game, ".");
    assert_picture(game, "h*!**c\n");
    play(game, "s");
    assert_picture(game, ".c....\n");
    assert_int_equal(game->creatures[0].health, 1);
    assert_hearts_lost(game, 0);
}

TEST(a_kettle_scalds_a_ring_and_spares_its_middle)
{
    Game *game = test_level(NO_CHAIRS "1: kettle\n"
                                      "......\n"
                                      "......\n"
                                      "@.1...\n"
                                      "......\n"
                                      ".....>\n");

    play(game, ".");
    assert_picture(game, "*****.\n"
                         "*...*.\n"
                         "!.c.*.\n"
                         "*...*.\n"
                         "*****>\n");
    play(game, "e");
    assert_hearts_lost(game, 0);
}

TEST(a_spider_webs_the_panel_ahead_and_a_web_costs_a_turn)
{
    Game *game = test_level(NO_CHAIRS "1: spider\n"
                                      "@...\n"
                                      "....\n"
                                      "..1>\n");

    game->creatures[0].timer = 0;
    play(game, ".");
    assert_int_equal(floor_hazard(&game->floor, (Panel){1, 0}), HAZARD_WEB);
    play(game, "ee");
    assert_event(game, EVENT_WEB_TORN);
    assert_panel(game->player.at, 1, 0);
}

TEST(a_portrait_fires_at_the_line_that_the_player_is_about_to_cross)
{
    static const char LEVEL[] = NO_CHAIRS "1: portrait\n"
                                          ".1.\n"
                                          "...\n"
                                          "@..\n"
                                          ".h>\n";
    Game *game = test_level(LEVEL);

    play(game, ".");
    assert_picture(game, ".c.\n"
                         ".*.\n"
                         "@*.\n"
                         ".h>\n");
    play(game, "e");
    assert_hearts_lost(game, 1);

    game = test_level(LEVEL);
    play(game, "..e");
    assert_hearts_lost(game, 0);
}

TEST(armour_sweeps_before_it_and_is_hurt_only_from_elsewhere)
{
    Game *game = test_level(NO_CHAIRS "1: armour\n"
                                      "..1..\n"
                                      ".....\n"
                                      "..@..\n"
                                      "....>\n");

    play(game, ".");
    assert_picture(game, "..c..\n"
                         ".***.\n"
                         ".*!*.\n");

    game = test_level(NO_CHAIRS "1: armour\n1.\n..\nh.\n@>\n");
    play(game, "n");
    assert_event(game, EVENT_CREATURE_SHRUGGED);

    game = test_level(NO_CHAIRS "1: armour\n@.\nh.\n..\n1>\n");
    play(game, "s");
    assert_event(game, EVENT_CREATURE_BEATEN);
}

TEST(a_mimic_lies_in_wait_bites_all_round_and_must_be_kicked)
{
    Game *game = test_level("countdown: 3\n1: mimic\n"
                            "..........\n"
                            "@...1.....\n"
                            ".........>\n");

    play(game, "e");
    assert_false(game->creatures[0].awake);
    play(game, "ee");
    assert_event(game, EVENT_CREATURE_SHRUGGED);
    assert_picture(game, "...***....\n"
                         "...!c*....\n"
                         "...***...>\n");
    play(game, "e");
    assert_panel(game->creatures[0].at, 8, 1);
    assert_int_equal(game->creatures[0].health, 1);
    assert_hearts_lost(game, 0);
}

TEST(a_poltergeist_kicks_a_chair_that_is_in_line)
{
    Game *game = test_level(NO_CHAIRS "1: poltergeist\n"
                                      ".@..h.\n"
                                      "......\n"
                                      "....1>\n");

    play(game, ".");
    assert_picture(game, "*!**h.\n");
    play(game, ".");
    assert_hearts_lost(game, 1);
    assert_picture(game, ".@....\n");
}

TEST(a_tome_marks_its_diagonals_through_the_panel_ahead)
{
    Game *game = test_level(NO_CHAIRS "1: tome\n"
                                      "@.....\n"
                                      "......\n"
                                      "...1..\n"
                                      ".....>\n");

    play(game, ".");
    assert_picture(game, "@*...*\n"
                         "..*.*.\n"
                         "...c..\n"
                         "..*.*>\n");
}

TEST(a_cuckoo_puts_steps_back_on_the_countdown_and_pecks)
{
    Game *game = test_level("countdown: 5\n1: cuckoo\n.@..1>\n");

    game->creatures[0].timer = 0;
    play(game, ".");
    assert_int_equal(game->chair_in, 7);
    play(game, ".");
    assert_picture(game, ".!**c>\n");
}

TEST(a_dust_bunny_splits_unless_it_is_finished)
{
    Game *game = test_level("countdown: 1\n1: dust_bunny\n@..1.\n....>\n");

    play(game, "e");
    assert_int_equal(game->creature_count, 2);
    assert_int_equal(game->creatures[1].health, 1);
    assert_false(game->creatures[1].native);

    game = test_level("countdown: 1\n1: dust_bunny\n@.1..\n....>\n");
    play(game, "e");
    assert_int_equal(game->creature_count, 0);
}

TEST(a_doll_moves_only_while_it_is_not_faced)
{
    Game *game = test_level(NO_CHAIRS "1: doll\n.@...1>\n");

    play(game, "..");
    assert_picture(game, ".@...c>\n");
    play(game, "w");
    assert_picture(game, "@.c...>\n");
}

TEST(a_rocking_horse_leaps_over_walls_onto_its_cross)
{
    Game *game = test_level(NO_CHAIRS "1: rocking_horse\n"
                                      "....1\n"
                                      ".@.#.\n"
                                      "....>\n");

    game->creatures[0].awake = true;
    play(game, ".");
    assert_picture(game, "..*.c\n"
                         ".!*#.\n"
                         "..*.>\n");
    play(game, "w");
    assert_panel(game->creatures[0].at, 2, 1);
    assert_hearts_lost(game, 0);
}

static Game *lodger_level(const char *text, int pace)
{
    Game *game = test_level(text);

    test_rules()->difficulties[DIFFICULTY_NORMAL].lodger_pace = pace;
    return game;
}

TEST(the_lodger_strikes_within_its_reach_and_forms_again_far_away)
{
    Game *game = lodger_level(NO_CHAIRS "1: lodger\n@.1......>\n", 100);

    play(game, "..");
    assert_picture(game, "!c*......>\n");
    play(game, ".");
    assert_hearts_lost(game, 1);
    assert_picture(game, "@.......c>\n");
}

TEST(the_lodger_loses_turns_on_a_chair_and_cannot_be_killed)
{
    Game *game = lodger_level(NO_CHAIRS "1: lodger\n>@h.h1\n", 100);

    play(game, "...");
    assert_picture(game, ">@h.c.\n");
    play(game, "e");
    assert_event(game, EVENT_CREATURE_STUNNED);
    assert_int_equal(game->creatures[0].health, 1);
}

TEST(falling_chairs_cannot_keep_the_lodger_stunned)
{
    Game *game = lodger_level("countdown: 2\n1: lodger\n"
                              ".@...\n"
                              "...1>\n",
                              50);
    int stuns = 0;

    while (game->turn < 12 && !game_event(game, EVENT_PLAYER_HURT)) {
        play(game, game->turn % 2 ? "e" : "w");
        stuns += game_event(game, EVENT_CREATURE_STUNNED) != NULL;
    }
    assert_int_equal(stuns, 1);
    assert_hearts_lost(game, 1);
}

TEST(the_lodger_shoulders_aside_a_creature_that_would_be_a_shield)
{
    Game *game = lodger_level(NO_CHAIRS "1: lodger\n2: mimic\n>@2.1\n", 100);

    game->creatures[0].stunned = 9;
    play(game, "...");
    assert_panel(creature_lodger(game)->at, 2, 0);
    assert_panel(first_of_kind(game, CREATURE_MIMIC)->at, 3, 0);
}

TEST(the_lodger_catches_a_runner_only_in_the_dark)
{
    static const char *const LEVELS[] = {
        NO_CHAIRS "wax: 99\n1: lodger\n1.@.................>\n",
        NO_CHAIRS "wax: 0\n1: lodger\n1.@.................>\n",
    };

    for (int dark = 0; dark < COUNT_OF(LEVELS); dark++) {
        Game *game = test_level(LEVELS[dark]);

        play(game, "eeeeeeeeeeeeeeeee");
        assert_hearts_lost(game, dark);
    }
}

TEST(hazards_can_be_turned_on_creatures)
{
    Game *game = test_level(NO_CHAIRS "1: rat\n2: glass\n@..21>\n");

    play(game, ".");
    assert_event(game, EVENT_CREATURE_BEATEN);

    game = test_level(NO_CHAIRS "1: rat\n2: grease\n@21>\n");
    play(game, ".");
    assert_picture(game, "@c.>\n");

    game = test_level(NO_CHAIRS "1: kettle\n2: paper\n@2..\n.2.>\n.1..\n");
    floor_set_hazard(&game->floor, (Panel){1, 2}, HAZARD_PAPER);
    play(game, "E");
    assert_event(game, EVENT_CREATURE_BEATEN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_close_blow_covers_the_panel_just_left_and_lands_a_turn_later),
        cmocka_unit_test(a_swap_costs_a_heart_unless_the_creature_is_stunned),
        cmocka_unit_test(a_creature_just_sparked_shrugs_off_the_next),
        cmocka_unit_test(rats_in_a_pack_cut_off_the_panel_ahead),
        cmocka_unit_test(a_moth_eats_wax_and_burns_in_a_spark),
        cmocka_unit_test(a_woodworm_grows_on_a_chair_and_then_bites_wide),
        cmocka_unit_test(a_hound_charges_down_its_line_and_a_chair_hurts_it),
        cmocka_unit_test(a_kettle_scalds_a_ring_and_spares_its_middle),
        cmocka_unit_test(a_spider_webs_the_panel_ahead_and_a_web_costs_a_turn),
        cmocka_unit_test(a_portrait_fires_at_the_line_that_the_player_is_about_to_cross),
        cmocka_unit_test(armour_sweeps_before_it_and_is_hurt_only_from_elsewhere),
        cmocka_unit_test(a_mimic_lies_in_wait_bites_all_round_and_must_be_kicked),
        cmocka_unit_test(a_poltergeist_kicks_a_chair_that_is_in_line),
        cmocka_unit_test(a_tome_marks_its_diagonals_through_the_panel_ahead),
        cmocka_unit_test(a_cuckoo_puts_steps_back_on_the_countdown_and_pecks),
        cmocka_unit_test(a_dust_bunny_splits_unless_it_is_finished),
        cmocka_unit_test(a_doll_moves_only_while_it_is_not_faced),
        cmocka_unit_test(a_rocking_horse_leaps_over_walls_onto_its_cross),
        cmocka_unit_test(the_lodger_strikes_within_its_reach_and_forms_again_far_away),
        cmocka_unit_test(the_lodger_loses_turns_on_a_chair_and_cannot_be_killed),
        cmocka_unit_test(falling_chairs_cannot_keep_the_lodger_stunned),
        cmocka_unit_test(the_lodger_shoulders_aside_a_creature_that_would_be_a_shield),
        cmocka_unit_test(the_lodger_catches_a_runner_only_in_the_dark),
        cmocka_unit_test(hazards_can_be_turned_on_creatures),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
