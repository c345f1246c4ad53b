#include "support/scene.h"

#include <stdio.h>

#include "bot/bot.h"
#include "game/model/floor.h"
#include "game/model/item.h"
#include "game/model/knowledge.h"
#include "game/model/light.h"
#include "game/rules/wound.h"

static Game *arena(CreatureKind boss, const char *seed)
{
    Setup setup = {.difficulty = DIFFICULTY_NORMAL};
    char text[512];

    snprintf(setup.seed, sizeof setup.seed, "%s", seed);
    snprintf(text, sizeof text,
             "1: %s\n"
             ".............\n"
             "..h.......h..\n"
             "...#.....#...\n"
             "......>......\n"
             ".@....1......\n"
             ".............\n"
             "...#.....#...\n"
             "..h.......h..\n"
             ".............\n",
             CREATURE_NAMES[boss]);
    return test_level_with(text, setup);
}

TEST(a_boss_bars_the_stairs_and_ignores_sparks)
{
    Game *game = test_level("1: clock\n>@..1\n");

    assert_false(game_act(game, ACTION_WEST));
    assert_int_equal(game_event(game, EVENT_NOTHING)->subject, EXCUSE_STAIRS_BARRED);
    play(game, "E");
    assert_event(game, EVENT_CREATURE_SHRUGGED);
}

TEST(each_guards_after_a_hit_has_three_phases_and_leaves_a_pick_of_three)
{
    for (CreatureKind kind = CREATURE_BUTLER; kind <= CREATURE_DROWNED_MAID; kind++) {
        Game *game = arena(kind, "phases");
        Creature *boss = &game->creatures[0];
        Blow blow = {kind == CREATURE_ARCHITECT ? HARM_BURST : HARM_KICK, boss->at, .damage = 1};

        while (boss->health > 1) {
            assert_true(wound(game, boss, blow));
            assert_false(wound(game, boss, blow));
            boss->guard = 0;
        }
        assert_int_equal(creature_phase(game, boss), BOSS_PHASES);
        assert_int_equal(game->creature_count, BOSS_PHASES);
        assert_true(wound(game, boss, blow));
        assert_null(creature_boss(game));
        for (int i = 0; i < game->creature_count; i++)
            assert_int_equal(game->creatures[i].health, 0);
        assert_int_equal(game->items[0].kind, ITEM_RELIC);
        for (int i = 0; i < MAX_OFFER; i++) {
            assert_int_equal(floor_terrain(&game->floor, game->items[i].at), TERRAIN_PLINTH);
            assert_int_equal(game->items[i].offer, game->items[0].offer);
        }
    }
}

TEST(the_butler_tidies_a_chair_away_and_throws_it_back)
{
    Game *game = test_level("1: butler\n"
                            ".@..1h\n"
                            ".....>\n");

    play(game, ".");
    assert_event(game, EVENT_CHAIR_TAKEN);
    play(game, ".");
    assert_picture(game, "*!**c.\n");
    play(game, ".");
    assert_hearts_lost(game, 1);
    assert_int_equal(game->creatures[0].intent, INTENT_STRIKE);
}

TEST(the_hostess_spares_only_those_beside_a_chair_and_then_takes_it)
{
    Game *game = test_level("1: hostess\n"
                            "h.@....1\n"
                            ".......>\n");

    game->creatures[0].timer = 1;
    play(game, ".");
    assert_picture(game, "h.!***.c\n"
                         "..****.>\n");
    play(game, "w");
    assert_hearts_lost(game, 0);
    assert_picture(game, ".@.....c\n");
}

TEST(the_clock_sweeps_clockwise_a_wedge_a_turn)
{
    Game *game = test_level("1: clock\n"
                            "@....\n"
                            ".....\n"
                            "..1..\n"
                            ".....\n"
                            ">....\n");

    play(game, ".");
    assert_picture(game, "@...*\n"
                         "...**\n"
                         "..c..\n");
    play(game, ".");
    assert_picture(game, "@....\n"
                         ".....\n"
                         "..c**\n"
                         "....*\n");
}

TEST(only_a_refused_chair_hurts_the_architect)
{
    Game *game = test_level("countdown: 1\n1: architect\n@..1\n...>\n");

    play(game, "e");
    assert_event(game, EVENT_CREATURE_SHRUGGED);

    game = test_level("countdown: 1\n1: architect\n@.#.1\n....>\n");
    play(game, "e");
    assert_event(game, EVENT_CREATURE_HURT);
}

TEST(the_architect_draws_a_wall_and_builds_on_it)
{
    Game *game = test_level("1: architect\n"
                            ".....\n"
                            "@...1\n"
                            "....>\n");

    game->creatures[0].timer = 0;
    play(game, ".");
    assert_picture(game, ".*...\n"
                         "@*..c\n"
                         ".*..>\n");
    play(game, ".");
    assert_picture(game, ".h...\n");
}

TEST(the_pyrotechnists_fuse_burns_after_the_player_and_bursts)
{
    Game *game = test_level("1: pyrotechnist\n"
                            ".......\n"
                            "@.....1\n"
                            "......>\n");

    game->creatures[0].timer = 3;
    play(game, "...");
    assert_panel(game->creatures[0].origin, 3, 1);
    assert_picture(game, "..***..\n"
                         "@.**c..\n"
                         "..***.>\n");
}

/* The bot's fight with sparks priced out of reach, given up at the first heart lost. */
static bool is_beaten_cleanly(Bot *bot, Game *game)
{
    test_rules()->house.spark_wax = MAX_WAX;
    while (creature_boss(game) && game->turn < 300) {
        game_act(game, bot_choose(bot, game));
        assert_no_event(game, EVENT_SPARK_THROWN);
        if (game_event(game, EVENT_PLAYER_HURT))
            return false;
    }
    return !creature_boss(game);
}

TEST(each_can_be_beaten_with_chairs_alone_and_no_heart_lost)
{
    Bot *bot = bot_new();

    for (CreatureKind kind = CREATURE_BUTLER; kind <= CREATURE_DROWNED_MAID; kind++) {
        char seed[] = "a";

        while (seed[0] <= 'z' && !is_beaten_cleanly(bot, arena(kind, seed)))
            seed[0]++;
        if (seed[0] > 'z')
            fail_msg("no clean win over the %s", CREATURE_NAMES[kind]);
    }
    bot_free(bot);
}

TEST(a_boss_cannot_hide_in_the_dark_of_its_room)
{
    Game *game = test_level("1: butler\n2: rat\n@>..................12\n");

    assert_false(light_reaches(game, game->creatures[0].at));
    assert_true(known_creature(game, &game->creatures[0]));
    assert_false(known_creature(game, &game->creatures[1]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_boss_cannot_hide_in_the_dark_of_its_room),
        cmocka_unit_test(a_boss_bars_the_stairs_and_ignores_sparks),
        cmocka_unit_test(the_butler_tidies_a_chair_away_and_throws_it_back),
        cmocka_unit_test(the_hostess_spares_only_those_beside_a_chair_and_then_takes_it),
        cmocka_unit_test(the_clock_sweeps_clockwise_a_wedge_a_turn),
        cmocka_unit_test(only_a_refused_chair_hurts_the_architect),
        cmocka_unit_test(the_architect_draws_a_wall_and_builds_on_it),
        cmocka_unit_test(the_pyrotechnists_fuse_burns_after_the_player_and_bursts),
        cmocka_unit_test(each_can_be_beaten_with_chairs_alone_and_no_heart_lost),
        cmocka_unit_test(each_guards_after_a_hit_has_three_phases_and_leaves_a_pick_of_three),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
