#include "support/scene.h"

#include <stdio.h>

#include "bot/bot.h"
#include "game/model/floor.h"
#include "game/model/light.h"
#include "game/stage.h"

static Game before;

TEST(light_stops_at_walls_and_passes_over_chairs)
{
    Game *game = test_level("..#..\n"
                            "@.#..\n"
                            "h.#..\n"
                            "....>\n");

    assert_true(light_reaches(game, (Panel){2, 1}));
    assert_false(light_reaches(game, (Panel){3, 1}));
    assert_true(light_reaches(game, (Panel){0, 3}));
    assert_int_equal(floor_memory(&game->floor, (Panel){3, 1}), TERRAIN_UNKNOWN);
}

TEST(the_light_shrinks_with_the_wax_and_play_goes_on_without)
{
    Game *game = test_level("wax: 2\n@>\n");

    assert_int_equal(game->player.light, game_house(game)->light.low + 1);
    play(game, "..");
    assert_event(game, EVENT_CANDLE_OUT);
    assert_int_equal(game->player.light, game_house(game)->light.low);
    assert_false(game_act(game, ACTION_SPARK_EAST));
    play(game, "e");
    assert_int_equal(game->phase, PHASE_WON);
}

TEST(a_lock_takes_a_key_and_a_turn)
{
    Game *game = test_level("k@=\n"
                            "#>#\n");

    assert_false(game_act(game, ACTION_EAST));
    play(game, "wee");
    assert_picture(game, ".@+\n");
    assert_int_equal(game->player.keys, 0);
}

TEST(a_hidden_door_bends_the_flame_and_opens_when_walked_into)
{
    Game *game = test_level("countdown: 20\n>@....%\n");
    Direction toward;

    assert_false(light_leans(game, &toward));
    play(game, "e");
    assert_true(light_leans(game, &toward));
    assert_int_equal(toward, EAST);
    play(game, "ee");
    assert_event(game, EVENT_DRAUGHT_FELT);
    play(game, "ee");
    assert_picture(game, ">....@+\n");
}

TEST(the_last_heart_ends_the_run_and_names_the_killer)
{
    Game *game = test_level("1: rat\n@1>\n");

    game->player.hearts = 1;
    play(game, "..");
    assert_int_equal(game->phase, PHASE_DEAD);
    assert_int_equal(game->killer, CREATURE_RAT);
    assert_false(game_act(game, ACTION_WAIT));
}

static void assert_same_floor(const Game *a, const Game *b)
{
    Box bounds = a->floor.bounds;

    assert_memory_equal(&bounds, &b->floor.bounds, sizeof bounds);
    assert_memory_equal(a->floor.terrain, b->floor.terrain, (size_t)(bounds.width * bounds.height));
    assert_int_equal(a->creature_count, b->creature_count);
    for (int i = 0; i < a->creature_count; i++) {
        assert_int_equal(a->creatures[i].kind, b->creatures[i].kind);
        assert_true(panel_equal(a->creatures[i].at, b->creatures[i].at));
    }
}

TEST(a_floor_owes_nothing_to_how_the_last_was_played)
{
    for (int i = 0; i < 20; i++) {
        char seed[] = {(char)('a' + i), '\0'};
        Game *game = test_run(seed, true);

        play(game, "e");
        stage_enter_floor(game, 4);
        game_copy(&before, game);

        game = test_run(seed, true);
        play(game, "e..........");
        game->player.keys = 3;
        stage_enter_floor(game, 4);
        assert_same_floor(game, &before);
    }
}

TEST(a_crash_or_a_skip_ends_only_the_bonus)
{
    Game *game = test_run("stairs", false);

    stage_take_stairs(game, game->floor.stairs);
    assert_false(game_act(game, ACTION_WAIT));
    assert_true(game_act(game, ACTION_SKIP));
    assert_int_equal(game->floor.number, 2);
    stage_take_stairs(game, game->floor.stairs);
    while (game->phase == PHASE_ROCKET)
        game_act(game, ACTION_COAST);
    assert_event(game, EVENT_FLIGHT_CRASHED);
    assert_int_equal(game->floor.number, 3);
    assert_hearts_lost(game, 0);
}

static bool was_fair(const Event *hurt, Panel at)
{
    for (int i = 0; i < before.creature_count; i++) {
        const Creature *creature = &before.creatures[i];

        if ((int)creature->kind == hurt->subject &&
            (creature_aims_at(creature, at) || panel_equal(creature->at, at)))
            return true;
    }
    return false;
}

TEST(no_blow_lands_but_on_a_mark_or_in_a_swap)
{
    Bot *bot = bot_new();
    int blows = 0;

    for (int i = 0; i < 3; i++) {
        Game *game = test_run((char[]){(char)('a' + i), '\0'}, true);

        while (game->phase != PHASE_WON) {
            assert_true(game->turn < 10000);
            game_copy(&before, game);
            game_act(game, game->phase == PHASE_ROCKET ? ACTION_SKIP
                                                       : bot_choose_as(bot, game, TEMPER_RECKLESS));
            for (int e = 0; e < game->event_count; e++) {
                if (game->events[e].type == EVENT_PLAYER_HURT) {
                    assert_true(was_fair(&game->events[e], game->player.at));
                    blows++;
                }
            }
        }
    }
    assert_true(blows > 100);
    bot_free(bot);
}

/* One that faced a door from beyond a spark's range was sure to hit a guest who came in by it. */
TEST(no_portrait_hangs_in_line_with_a_doorway)
{
    int portraits = 0;

    for (char seed[] = "a"; seed[0] <= 'z'; seed[0]++) {
        Game *game = test_steady_run(seed);
        FloorRules *cellar = &test_rules()->floors[0];

        memset(cellar->creature_weights, 0, sizeof cellar->creature_weights);
        cellar->creature_weights[CREATURE_PORTRAIT] = 1;
        stage_enter_floor(game, 1);
        for (Creature *each = game->creatures; each < game->creatures + game->creature_count;
             each++) {
            for (Direction way = NORTH; each->kind == CREATURE_PORTRAIT && way < DIRECTION_COUNT;
                 way++) {
                Panel at = each->at;

                while (floor_terrain(&game->floor, at) == TERRAIN_FLOOR)
                    at = panel_toward(at, way);
                assert_false(terrain_is_doorway(floor_terrain(&game->floor, at)));
            }
            portraits += each->kind == CREATURE_PORTRAIT;
        }
    }
    assert_true(portraits > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(light_stops_at_walls_and_passes_over_chairs),
        cmocka_unit_test(the_light_shrinks_with_the_wax_and_play_goes_on_without),
        cmocka_unit_test(a_lock_takes_a_key_and_a_turn),
        cmocka_unit_test(a_hidden_door_bends_the_flame_and_opens_when_walked_into),
        cmocka_unit_test(the_last_heart_ends_the_run_and_names_the_killer),
        cmocka_unit_test(a_floor_owes_nothing_to_how_the_last_was_played),
        cmocka_unit_test(a_crash_or_a_skip_ends_only_the_bonus),
        cmocka_unit_test(no_blow_lands_but_on_a_mark_or_in_a_swap),
        cmocka_unit_test(no_portrait_hangs_in_line_with_a_doorway),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
