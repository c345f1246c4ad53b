/* What each kind of chair does, and how the set is dealt. */
#include "support/scene.h"

#include "game/model/chair.h"
#include "game/model/floor.h"
#include "game/rules/hand.h"

#define RATS "countdown: 9\n1: rat\n"

static ChairKind kind_at(const Game *game, int x, int y)
{
    assert_int_equal(floor_terrain(&game->floor, (Panel){x, y}), TERRAIN_CHAIR);
    return chair_at(game, (Panel){x, y}).kind;
}

TEST(a_plain_chair_hits_all_round_and_hardest_beneath)
{
    Game *game = skittles(CHAIR_PLAIN, RATS ".1.11\n"
                                            "@.11.\n"
                                            "..1.>\n");

    play(game, "e");
    assert_wounds(game, "110211");
}

TEST(a_stool_rolls_on_as_far_as_it_can_and_breaks_on_what_it_hits)
{
    Game *game = skittles(CHAIR_STOOL, "@.........\n"
                                       ".........>\n");

    play(game, "e");
    assert_picture(game, ".@......h.\n");
    assert_int_equal(kind_at(game, 8, 0), CHAIR_STOOL);

    game = skittles(CHAIR_STOOL, RATS "@.....1\n"
                                      "..1...>\n");
    play(game, "e");
    assert_wounds(game, "11");
    assert_picture(game, ".@....c\n");
    assert_int_equal(game->chair_count, 0);
}

TEST(a_stool_that_rolls_into_the_only_gap_bursts)
{
    Game *game = skittles(CHAIR_STOOL, "@....>\n"
                                       "....##\n");

    play(game, "e");
    assert_panel(game_event(game, EVENT_CHAIR_BURST)->at, 4, 0);
    assert_picture(game, ".@...>\n");
}

TEST(a_sofa_lies_to_the_right_or_else_to_the_left_or_else_along)
{
    static const char *const CASES[][2] = {
        {">...\n"
         "@...\n"
         "....\n",
         ">...\n"
         ".@h.\n"
         "..h.\n"},
        {">...\n"
         "@...\n"
         "..#.\n",
         ">.h.\n"
         ".@h.\n"
         "..#.\n"},
        {">.h.\n"
         "@...\n"
         "..#.\n",
         ">.h.\n"
         ".@hh\n"
         "..#.\n"},
        {">.#.\n"
         "@..#\n"
         "..#.\n",
         ">.#.\n"
         ".@h#\n"
         "..#.\n"},
    };

    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Game *game = skittles(CHAIR_SOFA, CASES[i][0]);

        play(game, "e");
        assert_picture(game, CASES[i][1]);
    }
}

TEST(both_halves_of_a_sofa_are_judged_at_once)
{
    static const char HALL[] = "@...>\n"
                               ".....\n";
    Game *game = skittles(CHAIR_PLAIN, HALL);

    play(game, "e");
    assert_event(game, EVENT_CHAIR_FELL);
    game = skittles(CHAIR_SOFA, HALL);
    play(game, "e");
    assert_int_equal(game_event(game, EVENT_CHAIR_REFUSED)->subject, VERDICT_ROUTE);
    assert_panel(game_event(game, EVENT_CHAIR_REFUSED)->from, 2, 1);
    assert_picture(game, ".@..>\n"
                         ".....\n");
}

TEST(a_sofa_hits_round_both_halves_once_and_loses_a_half_on_a_creature)
{
    Game *game = skittles(CHAIR_SOFA, RATS "@..1.\n"
                                           "..1..\n"
                                           "...11\n"
                                           "....>\n");

    play(game, "e");
    assert_wounds(game, "1210");
    assert_event(game, EVENT_CHAIR_SHATTERED);
    assert_int_equal(kind_at(game, 2, 0), CHAIR_PLAIN);
}

TEST(a_kicked_sofa_comes_apart)
{
    Game *game = skittles(CHAIR_SOFA, "@....\n"
                                      ".....\n"
                                      ">....\n");

    play(game, "e");
    assert_int_equal(kind_at(game, 2, 1), CHAIR_SOFA);
    play(game, "e");
    assert_int_equal(kind_at(game, 4, 0), CHAIR_PLAIN);
    assert_int_equal(kind_at(game, 2, 1), CHAIR_PLAIN);
    assert_int_equal(game->chair_count, 0);
}

TEST(wicker_flares_when_its_turns_are_up_or_when_it_breaks)
{
    Game *game = skittles(CHAIR_WICKER, RATS "@..11\n"
                                             "....>\n");

    play(game, "e..");
    assert_wounds(game, "10");
    play(game, ".");
    assert_event(game, EVENT_CHAIR_FLARED);
    assert_wounds(game, "20");
    assert_picture(game, ".@.cc\n");
    assert_hearts_lost(game, 0);

    game = skittles(CHAIR_WICKER, RATS "@....11\n"
                                       "......>\n");
    play(game, "ee");
    assert_wounds(game, "21");
}

TEST(a_kick_does_not_put_wicker_out)
{
    Game *game = skittles(CHAIR_WICKER, "@....\n"
                                        "....>\n");

    play(game, "ee..");
    assert_panel(game_event(game, EVENT_CHAIR_FLARED)->at, 4, 0);
}

TEST(iron_is_kicked_harder_and_survives)
{
    Game *game = skittles(CHAIR_IRON, RATS "@....1\n"
                                           ".....>\n");

    play(game, "ee");
    assert_wounds(game, "2");
    assert_int_equal(kind_at(game, 4, 0), CHAIR_IRON);
}

static int turns_lost_by_the_lodger(ChairKind kind)
{
    Game *game = skittles(kind, "1: lodger\n>@......1\n");

    game->creatures[0].stunned = 0;
    play(game, "e");
    while (!game_event(game, EVENT_CHAIR_SHATTERED))
        play(game, ".");
    return game->creatures[0].stunned;
}

TEST(iron_holds_the_lodger_longer)
{
    int plain = turns_lost_by_the_lodger(CHAIR_PLAIN);

    assert_int_equal(plain, test_rules()->house.lodger_chair_turns);
    assert_int_equal(turns_lost_by_the_lodger(CHAIR_IRON),
                     plain + test_rules()->chairs[CHAIR_IRON].holds);
}

TEST(an_armchair_shoves_and_hurts_the_more_where_there_is_no_room)
{
    Game *game = skittles(CHAIR_ARMCHAIR, RATS "..1..\n"
                                               "@..1.\n"
                                               "...1.\n"
                                               ">....\n");

    play(game, "e");
    assert_wounds(game, "211");
    assert_picture(game, "..c..\n"
                         ".@h.c\n"
                         ".....\n"
                         ">...c\n");
}

TEST(an_armchair_does_not_move_a_boss)
{
    Game *game = skittles(CHAIR_ARMCHAIR, "1: clock\n"
                                          "@..1.\n"
                                          "....>\n");

    play(game, "e");
    assert_wounds(game, "1");
    assert_panel(game->creatures[0].at, 3, 0);
}

TEST(a_high_chair_lands_further_on_over_a_chair_but_not_over_a_wall)
{
    Game *game = skittles(CHAIR_HIGH_CHAIR, RATS "@.h.1\n"
                                                 ".1..>\n");

    play(game, "e");
    assert_picture(game, ".@hhc\n");
    assert_wounds(game, "20");

    game = skittles(CHAIR_HIGH_CHAIR, "@.#..\n"
                                      "....>\n");
    play(game, "e");
    assert_int_equal(game_event(game, EVENT_CHAIR_REFUSED)->subject, VERDICT_OCCUPIED);
}

TEST(a_deckchair_hurries_the_next_and_folds_away)
{
    Game *game = skittles(CHAIR_DECKCHAIR, RATS "@..1\n"
                                                "...>\n");

    play(game, "e");
    assert_int_equal(game->chair_in, test_rules()->chairs[CHAIR_DECKCHAIR].countdown);
    play(game, "..");
    assert_picture(game, ".@hc\n");
    play(game, ".");
    assert_event(game, EVENT_CHAIR_FOLDED);
    assert_picture(game, ".@.c\n");
    assert_wounds(game, "1");
}

TEST(a_throne_hits_a_cross_that_walls_stop)
{
    Game *game = skittles(CHAIR_THRONE, RATS "..11...\n"
                                             "@..1.11\n"
                                             "..#....\n"
                                             "..1...>\n");

    play(game, "e");
    assert_wounds(game, "202200");
}

TEST(past_the_most_that_are_noted_a_chair_still_stands)
{
    Game *game = skittles(CHAIR_SOFA, "h@...\n"
                                      ".....\n"
                                      ">....\n");

    while (game->chair_count < MAX_CHAIRS - 1)
        game->chairs[game->chair_count++] = (Chair){.kind = CHAIR_IRON};
    play(game, "e");
    assert_int_equal(kind_at(game, 3, 0), CHAIR_PLAIN);
    assert_int_equal(kind_at(game, 3, 1), CHAIR_PLAIN);
}

static const int SET[CHAIR_KIND_COUNT] = {[CHAIR_PLAIN] = 3, [CHAIR_SOFA] = 2, [CHAIR_IRON] = 1};

/* Returns the order, as a number. */
static int assert_deals(Game *game, const int set[CHAIR_KIND_COUNT])
{
    int dealt[CHAIR_KIND_COUNT] = {0};
    int order = 0;

    for (int i = 0; i < chairs_in(set); i++) {
        dealt[game->hand.queue[0]]++;
        order = order * CHAIR_KIND_COUNT + (int)game->hand.queue[0];
        hand_deal(game);
    }
    assert_memory_equal(dealt, set, sizeof dealt);
    return order;
}

TEST(the_whole_set_is_dealt_before_it_is_shuffled)
{
    Game *game = test_level("@>\n");
    int changes = 0;

    hand_begin(game, SET);
    for (int round = 0, last = assert_deals(game, SET); round < 20; round++) {
        int order = assert_deals(game, SET);

        changes += order != last;
        last = order;
    }
    assert_true(changes > 10);
}

TEST(a_chair_that_is_gained_comes_next_and_displaces_none_from_the_round)
{
    Game *game = test_level("@>\n");

    hand_begin(game, SET);
    hand_add(game, CHAIR_THRONE);
    assert_int_equal(game->hand.queue[0], CHAIR_THRONE);
    for (int round = 0; round < 3; round++)
        assert_deals(
            game, (int[CHAIR_KIND_COUNT]){
                      [CHAIR_PLAIN] = 3, [CHAIR_SOFA] = 2, [CHAIR_IRON] = 1, [CHAIR_THRONE] = 1});
}

TEST(the_queue_moves_up_whether_a_chair_lands_or_is_refused)
{
    Game *game = test_level("countdown: 1\n"
                            ">@...\n"
                            ".....\n");
    ChairKind *queue = game->hand.queue;

    queue[0] = CHAIR_IRON;
    queue[1] = CHAIR_THRONE;
    queue[2] = CHAIR_SOFA;
    play(game, "e");
    assert_int_equal(game_event(game, EVENT_CHAIR_FELL)->subject, CHAIR_IRON);
    play(game, "s");
    assert_event(game, EVENT_CHAIR_REFUSED);
    assert_memory_equal(queue, ((ChairKind[]){CHAIR_SOFA, CHAIR_PLAIN, CHAIR_PLAIN}),
                        sizeof game->hand.queue);
}

TEST(a_run_deals_its_guests_set)
{
    Game *game = test_run("set", false);

    assert_memory_equal(game->hand.set, game_guest(game)->chairs, sizeof game->hand.set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_chair_hits_all_round_and_hardest_beneath),
        cmocka_unit_test(a_stool_rolls_on_as_far_as_it_can_and_breaks_on_what_it_hits),
        cmocka_unit_test(a_stool_that_rolls_into_the_only_gap_bursts),
        cmocka_unit_test(a_sofa_lies_to_the_right_or_else_to_the_left_or_else_along),
        cmocka_unit_test(both_halves_of_a_sofa_are_judged_at_once),
        cmocka_unit_test(a_sofa_hits_round_both_halves_once_and_loses_a_half_on_a_creature),
        cmocka_unit_test(a_kicked_sofa_comes_apart),
        cmocka_unit_test(wicker_flares_when_its_turns_are_up_or_when_it_breaks),
        cmocka_unit_test(a_kick_does_not_put_wicker_out),
        cmocka_unit_test(iron_is_kicked_harder_and_survives),
        cmocka_unit_test(iron_holds_the_lodger_longer),
        cmocka_unit_test(an_armchair_shoves_and_hurts_the_more_where_there_is_no_room),
        cmocka_unit_test(an_armchair_does_not_move_a_boss),
        cmocka_unit_test(a_high_chair_lands_further_on_over_a_chair_but_not_over_a_wall),
        cmocka_unit_test(a_deckchair_hurries_the_next_and_folds_away),
        cmocka_unit_test(a_throne_hits_a_cross_that_walls_stop),
        cmocka_unit_test(past_the_most_that_are_noted_a_chair_still_stands),
        cmocka_unit_test(the_whole_set_is_dealt_before_it_is_shuffled),
        cmocka_unit_test(a_chair_that_is_gained_comes_next_and_displaces_none_from_the_round),
        cmocka_unit_test(the_queue_moves_up_whether_a_chair_lands_or_is_refused),
        cmocka_unit_test(a_run_deals_its_guests_set),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
