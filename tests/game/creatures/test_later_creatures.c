/* The creatures that came after release 1.0, the strong, and the seed's draw of them all. */
#include "support/scene.h"

#include <stdio.h>
#include <string.h>

#include "game/house/furnish.h"
#include "game/model/floor.h"
#include "game/model/knowledge.h"
#include "game/rules/wound.h"

TEST(a_keg_goes_off_all_round_and_always_leaves_a_step)
{
    Game *game = test_level("1: keg\n.....\n.@.1.\n....>\n");

    play(game, ".");
    assert_picture(game, ".***.\n"
                         ".!c*.\n"
                         ".***>\n");
    play(game, "w");
    assert_event(game, EVENT_CREATURE_BLEW_UP);
    assert_hearts_lost(game, 0);
    assert_int_equal(game->creature_count, 0);
}

TEST(a_beaten_keg_blasts_its_neighbours_and_the_next_keg_but_not_the_player)
{
    Game *game = skittles(CHAIR_PLAIN, "1: keg\n2: kettle\n@1122\n>....\n");

    game->creatures[0].health = game->creatures[1].health = 1;
    wound(game, &game->creatures[0], (Blow){HARM_KICK, game->player.at, .damage = 1});
    creatures_clear_beaten(game);
    assert_wounds(game, "30");
    assert_hearts_lost(game, 0);
}

TEST(on_its_count_a_deathwatch_strikes_round_the_chairs_near_the_player)
{
    Game *game = test_level("1: deathwatch\n.....#1\n.h@..h#\n......>\n");

    play(game, "...");
    assert_int_equal(game->creatures[0].aim_count, 0);
    game->creatures[0].awake = true;
    game->creatures[0].timer = 1;
    play(game, ".");
    assert_picture(game, "***..#c\n"
                         "*h!..h#\n"
                         "***...>\n");
    assert_int_equal(game->creatures[0].timer, 4);
}

TEST(a_lobster_snaps_on_either_side_and_then_on_the_middle)
{
    Game *game = test_level("1: lobster\n....\n....\n.@.1\n....\n...>\n");

    play(game, ".");
    assert_picture(game, ".*..\n"
                         ".*..\n"
                         ".@.c\n"
                         ".*..\n"
                         ".*.>\n");
    play(game, ".");
    assert_picture(game, "....\n"
                         "....\n"
                         "*!.c\n"
                         "....\n");
    play(game, "n");
    assert_hearts_lost(game, 0);
}

TEST(a_gramophone_plays_a_refusal_back_round_the_player_and_a_burst_breaks_it)
{
    Game *game = test_level("countdown: 1\n1: gramophone\n....\n...@\n....\n.1.>\n");

    game->player.at.x = 2;
    play(game, "e");
    assert_int_equal(game_event(game, EVENT_CHAIR_REFUSED)->subject, VERDICT_OCCUPIED);
    assert_picture(game, "..**\n"
                         "..*!\n"
                         "..*.\n");

    game = test_level("countdown: 1\n1: gramophone\n@...1>\n");
    play(game, "e");
    assert_int_equal(game_event(game, EVENT_CREATURE_HURT)->cause, HARM_BURST);
    assert_int_equal(game->creature_count, 0);
}

TEST(a_marionette_steps_the_opposite_way_and_lashes_a_cross)
{
    Game *game = test_level("1: marionette\n.....\n...1.\n.....\n@...>\n");

    play(game, ".");
    assert_panel(game->creatures[0].at, 3, 1);
    play(game, "n");
    assert_picture(game, "...*.\n"
                         "...*.\n"
                         "!**c*\n"
                         "...*>\n");
}

TEST(a_wallflower_is_unseen_until_it_pounces_and_hides_again_when_left)
{
    Game *game = test_level("1: wallflower\n>.....@..1\n..........\n");
    Creature *wallflower = &game->creatures[0];

    play(game, ".");
    assert_false(known_creature(game, wallflower));
    play(game, "e");
    assert_true(known_creature(game, wallflower));
    assert_int_equal(wallflower->aim_count, 0);
    play(game, "w");
    assert_true(creature_aims_at(wallflower, game->player.at));
    game->chair_in = MAX_COUNTDOWN;
    wallflower->stunned = 3;
    play(game, "wwww");
    assert_false(known_creature(game, wallflower));
}

TEST(a_strong_creature_is_hardier_and_quicker_and_pays_more)
{
    Game *game = test_level("1: rat\n>@.....1\n");
    Creature *rat = furnish_crown(game, game->floor.areas);

    assert_int_equal(rat->health, 1 + 3);
    play(game, ".");
    assert_panel(rat->at, 5, 0);
    wound(game, rat, (Blow){HARM_KICK, game->player.at, .damage = 4});
    assert_int_equal(game->items[0].amount, 12 + 15);
    assert_int_equal(game->score, 2 * creature_rules(game, rat)->score);
}

TEST(after_a_blow_it_aims_again_at_once_but_does_not_walk)
{
    Game *game = test_level("1: rat\n...\n.@1\n>..\n");
    Creature *rat = furnish_crown(game, game->floor.areas);

    play(game, "..");
    assert_event(game, EVENT_CREATURE_STRUCK);
    assert_true(creature_aims_at(rat, game->player.at));
    play(game, "w");
    assert_panel(rat->at, 2, 1);
}

/* A bit for each kind on the first floor, whose pool is four and a lurker. */
static uint64_t cast_of(int seed, Guest guest, bool with_newcomers)
{
    static Content content;
    static Game game;
    FloorRules *rules = content.floors;
    Setup setup = {.guest = guest};
    uint64_t kinds = 0;

    content = *test_steady_content();
    memset(rules->creature_weights, 0, sizeof rules->creature_weights);
    for (CreatureKind kind = CREATURE_RAT; kind <= CREATURE_HOUND; kind++)
        rules->creature_weights[kind] = 1;
    rules->creature_weights[CREATURE_WALLFLOWER] = 1;
    rules->kinds = rules->boss_count = 2;
    rules->bosses[0] = CREATURE_CLOCK;
    rules->bosses[1] = CREATURE_LIBRARIAN;
    snprintf(setup.seed, sizeof setup.seed, "%d", seed);
    game_begin_run(&game, &content, &setup);
    if (with_newcomers)
        furnish_creatures(&game, game.floor.areas, &game.random.regeneration, 30, false);
    for (int i = 0; i < game.creature_count; i++)
        kinds |= 1ULL << game.creatures[i].kind;
    return kinds;
}

TEST(the_seed_draws_a_few_kinds_and_one_boss_and_lurkers_come_only_later)
{
    const uint64_t pool = (1ULL << (CREATURE_HOUND + 1)) - 1;
    const uint64_t bosses = 1ULL << CREATURE_CLOCK | 1ULL << CREATURE_LIBRARIAN;
    uint64_t at_first = 0;
    uint64_t later = 0;

    for (int seed = 0; seed < 24; seed++) {
        uint64_t cast = cast_of(seed, GUEST_SLEEPWALKER, false);
        uint64_t with_newcomers = cast_of(seed, GUEST_SLEEPWALKER, true);

        assert_int_equal(__builtin_popcountll(cast & bosses), 1);
        assert_in_range(__builtin_popcountll(with_newcomers & pool), 1, 2);
        assert_int_equal(cast_of(seed, GUEST_PORTER, false), cast);
        at_first |= cast;
        later |= with_newcomers;
    }
    assert_int_equal(at_first, pool | bosses);
    assert_int_equal(later, at_first | 1ULL << CREATURE_WALLFLOWER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_keg_goes_off_all_round_and_always_leaves_a_step),
        cmocka_unit_test(a_beaten_keg_blasts_its_neighbours_and_the_next_keg_but_not_the_player),
        cmocka_unit_test(on_its_count_a_deathwatch_strikes_round_the_chairs_near_the_player),
        cmocka_unit_test(a_lobster_snaps_on_either_side_and_then_on_the_middle),
        cmocka_unit_test(a_gramophone_plays_a_refusal_back_round_the_player_and_a_burst_breaks_it),
        cmocka_unit_test(a_marionette_steps_the_opposite_way_and_lashes_a_cross),
        cmocka_unit_test(a_wallflower_is_unseen_until_it_pounces_and_hides_again_when_left),
        cmocka_unit_test(a_strong_creature_is_hardier_and_quicker_and_pays_more),
        cmocka_unit_test(after_a_blow_it_aims_again_at_once_but_does_not_walk),
        cmocka_unit_test(the_seed_draws_a_few_kinds_and_one_boss_and_lurkers_come_only_later),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
