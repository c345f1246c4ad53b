/* Refusals that burst, blows that hit other creatures, and the relics that bend them. */
#include "support/rooms.h"

#include "game/model/floor.h"
#include "game/rules/pickup.h"

/* The chair would close the only way. The rats are 0, 2 and 3 panels from it. */
static const char NECK[] = "1: rat\n@.1.11>\n";

static Game *burst_holding(Relic relic)
{
    Game *game = skittles(CHAIR_PLAIN, NECK);

    pickup_give_relic(game, relic);
    game->creatures[0].stunned = 0;
    play(game, "e");
    return game;
}

TEST(a_chair_that_is_refused_to_keep_a_route_bursts_and_spares_the_player)
{
    Game *game = burst_holding(RELIC_BLUEPRINT);

    assert_int_equal(game_event(game, EVENT_CHAIR_BURST)->amount, game_house(game)->burst_reach);
    assert_int_equal(game_event(game, EVENT_CREATURE_HURT)->cause, HARM_BURST);
    assert_int_equal(game_event(game, EVENT_CREATURE_STUNNED)->cause, HARM_BURST);
    assert_wounds(game, "110");
    assert_hearts_lost(game, 0);
}

TEST(one_that_meets_a_wall_a_chair_or_an_item_does_not)
{
    static const char *const LEVELS[] = {"1: rat\n@.#1\n...>\n", "1: rat\n@.h1\n...>\n",
                                         "1: rat\n@.k1\n...>\n"};

    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        Game *game = skittles(CHAIR_PLAIN, LEVELS[i]);

        play(game, "e");
        assert_no_event(game, EVENT_CHAIR_BURST);
        assert_wounds(game, "0");
    }
}

TEST(a_kicked_chair_bursts_where_it_would_cut_the_route)
{
    Game *game = skittles(CHAIR_PLAIN, "1: rat\n"
                                       "@h.....1.>\n"
                                       "...#######\n");

    play(game, "e");
    assert_wounds(game, "1");
}

TEST(the_panel_inside_a_doorway_is_a_route)
{
    Game *game = two_rooms();

    game->chair_in = 1;
    game->hand.queue[0] = CHAIR_PLAIN;
    play(game, "e");
    assert_int_equal(game_event(game, EVENT_CHAIR_REFUSED)->subject, VERDICT_ROUTE);
    assert_event(game, EVENT_CHAIR_BURST);
}

TEST(bellows)
{
    assert_wounds(burst_holding(RELIC_BELLOWS), "111");
}

TEST(snuffbox)
{
    int plain = burst_holding(RELIC_BLUEPRINT)->creatures[0].stunned;
    const Game *game = burst_holding(RELIC_SNUFFBOX);

    assert_wounds(game, "220");
    assert_int_equal(game->creatures[0].stunned,
                     plain + test_rules()->relics[RELIC_SNUFFBOX].power);
}

static int wax_from_a_burst(Relic relic, int health)
{
    Game *game = skittles(CHAIR_PLAIN, NECK);
    int wax = -game->player.wax;

    pickup_give_relic(game, relic);
    game->creatures[0].stunned = 0;
    game->creatures[0].health = health;
    play(game, "e");
    for (int i = 0; i < game->item_count; i++)
        wax += game->items[i].amount;
    return wax + game->player.wax;
}

/* Paying for a mere wound would let a doorway be farmed. */
TEST(drip_tray)
{
    assert_int_equal(wax_from_a_burst(RELIC_DRIP_TRAY, 1) - wax_from_a_burst(RELIC_BLUEPRINT, 1),
                     test_steady_content()->relics[RELIC_DRIP_TRAY].power);
    assert_int_equal(wax_from_a_burst(RELIC_DRIP_TRAY, SKITTLE_HEALTH),
                     wax_from_a_burst(RELIC_BLUEPRINT, SKITTLE_HEALTH));
}

/* The first creature is left able to strike. */
static Game *brawl(const char *level)
{
    Game *game = skittles(CHAIR_PLAIN, level);

    game->creatures[0].stunned = 0;
    game->chair_in = MAX_COUNTDOWN;
    return game;
}

static const char SCALDING[] = "1: kettle\n2: rat\n"
                               "@.122\n"
                               "....>\n";

TEST(a_blow_hits_whoever_is_on_its_marks)
{
    Game *game = brawl(SCALDING);

    play(game, ".e");
    assert_int_equal(game_event(game, EVENT_CREATURE_HURT)->cause, HARM_CREATURE);
    assert_wounds(game, "001");
    assert_hearts_lost(game, 0);
}

TEST(red_rag)
{
    Game *game = brawl(SCALDING);

    pickup_give_relic(game, RELIC_RED_RAG);
    play(game, ".e");
    assert_wounds(game, "003");
}

TEST(a_creature_that_another_beats_leaves_its_wax)
{
    Game *game = brawl(SCALDING);

    game->creatures[2].health = 1;
    play(game, ".e");
    assert_event(game, EVENT_CREATURE_BEATEN);
    assert_int_equal(game->items[0].amount, test_rules()->creatures[CREATURE_RAT].wax);
}

TEST(the_lodger_hits_whoever_is_in_its_reach)
{
    Game *game = brawl("1: lodger\n2: rat\n"
                       "@...1\n"
                       "...22\n"
                       ">...2\n");

    test_rules()->difficulties[DIFFICULTY_NORMAL].lodger_pace = 0;
    play(game, "..");
    assert_wounds(game, "0010");
}

TEST(no_creature_hurts_or_stuns_the_lodger)
{
    Game *game = brawl("1: kettle\n2: lodger\n"
                       "@.1.2\n"
                       "....>\n");

    play(game, ".e");
    assert_int_equal(game_event(game, EVENT_CREATURE_SHRUGGED)->subject, CREATURE_LODGER);
    assert_no_event(game, EVENT_CREATURE_STUNNED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chair_that_is_refused_to_keep_a_route_bursts_and_spares_the_player),
        cmocka_unit_test(one_that_meets_a_wall_a_chair_or_an_item_does_not),
        cmocka_unit_test(a_kicked_chair_bursts_where_it_would_cut_the_route),
        cmocka_unit_test(the_panel_inside_a_doorway_is_a_route),
        cmocka_unit_test(bellows),
        cmocka_unit_test(snuffbox),
        cmocka_unit_test(drip_tray),
        cmocka_unit_test(a_blow_hits_whoever_is_on_its_marks),
        cmocka_unit_test(red_rag),
        cmocka_unit_test(a_creature_that_another_beats_leaves_its_wax),
        cmocka_unit_test(the_lodger_hits_whoever_is_in_its_reach),
        cmocka_unit_test(no_creature_hurts_or_stuns_the_lodger),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
