/* The second boss of each floor. test_bosses.c has what all bosses share. */
#include "support/scene.h"

#include "game/model/floor.h"
#include "game/rules/wound.h"

/* A level whose one creature's count runs out in the next turn. */
static Game *on_the_count(const char *level)
{
    Game *game = test_level(level);

    game->creatures[0].timer = 1;
    game->chair_in = MAX_COUNTDOWN;
    return game;
}

static bool kick(Game *game, Creature *boss)
{
    boss->guard = 0;
    return wound(game, boss, (Blow){HARM_KICK, game->player.at, .damage = 1});
}

TEST(the_moth_queen_dives_along_the_path_as_far_as_the_light_and_drinks)
{
    Game *game = on_the_count("wax: 30\n1: moth_queen\n......1..\n...@.....\n>........\n");

    play(game, ".");
    assert_picture(game, "......c\n"
                         "***!***..\n"
                         ">......\n");
    play(game, "s");
    assert_panel(game->creatures[0].at, 3, 1);
    assert_hearts_lost(game, 0);
    assert_int_equal(game_event(game, EVENT_WAX_EATEN)->amount, 6);

    game = on_the_count("wax: 90\n1: moth_queen\n......1..\n...@.....\n>........\n");
    play(game, ".");
    assert_picture(game, "......c\n"
                         "***!****.\n");
    play(game, ".");
    assert_hearts_lost(game, 1);
    assert_panel(game->creatures[0].at, 6, 0);
}

static const char LARDER[] = "1: housekeeper\n......#1\n...@..##\n......>#\n";

TEST(the_housekeeper_is_proof_until_her_key_is_trodden_on_and_locks_again_in_each_phase)
{
    Game *game = on_the_count(LARDER);
    Creature *housekeeper = &game->creatures[0];

    play(game, ".");
    assert_panel(housekeeper->origin, 0, 2);
    assert_false(kick(game, housekeeper));
    play(game, "wwws");
    assert_event(game, EVENT_BOSS_UNLOCKED);
    assert_true(housekeeper->stunned > 0);
    assert_true(kick(game, housekeeper));
    assert_true(kick(game, housekeeper));
    housekeeper->stunned = 0;
    play(game, ".");
    assert_int_equal(housekeeper->intent, INTENT_LOCKED);
}

TEST(a_key_that_is_shut_away_is_laid_again_and_with_no_room_she_stays_open)
{
    Game *game = on_the_count(LARDER);
    Creature *housekeeper = &game->creatures[0];

    play(game, ".");
    floor_set_terrain(&game->floor, housekeeper->origin, TERRAIN_CHAIR);
    play(game, ".");
    assert_int_equal(housekeeper->intent, INTENT_LOCKED);
    assert_true(creature_can_stand(game, housekeeper->origin));

    game = on_the_count("1: housekeeper\n>@#1\n");
    play(game, ".");
    assert_true(kick(game, &game->creatures[0]));
}

TEST(the_dancing_master_strikes_all_but_the_steps_that_he_lays)
{
    static const char BALLROOM[] =
        "1: dancing_master\n........\n........\n..@....1\n........\n.......>\n";
    Game *game = on_the_count(BALLROOM);
    const Creature *master = &game->creatures[0];

    play(game, ".");
    assert_picture(game, "*****...\n"
                         "*****...\n"
                         "*.!**..c\n"
                         "**.**...\n"
                         "*****..>\n");
    for (int beat = 0; beat < 3; beat++) {
        assert_int_equal(master->intent, INTENT_DANCE);
        game_act(game, action_step(panel_bearing(game->player.at, master->origin)));
    }
    assert_int_equal(master->intent, INTENT_STRIKE);
    assert_hearts_lost(game, 0);

    game = on_the_count(BALLROOM);
    play(game, "..");
    assert_hearts_lost(game, 1);
}

TEST(the_librarian_remakes_the_furthest_chair_unless_it_is_moved)
{
    static const char STACKS[] = "1: librarian\n.........\n@..h..h..\n>.......1\n";
    Game *game = on_the_count(STACKS);

    play(game, ".");
    assert_picture(game, ".....***.\n"
                         "@..h.*h*.\n"
                         ">....***c\n");
    play(game, ".");
    assert_panel(first_of_kind(game, CREATURE_TOME)->at, 6, 1);
    assert_int_equal(floor_terrain(&game->floor, (Panel){6, 1}), TERRAIN_FLOOR);

    game = on_the_count(STACKS);
    play(game, ".");
    floor_set_terrain(&game->floor, (Panel){6, 1}, TERRAIN_FLOOR);
    play(game, ".");
    assert_null(first_of_kind(game, CREATURE_TOME));
}

TEST(the_drowned_maids_wave_spreads_round_chairs_and_can_be_stepped_through)
{
    Game *game = on_the_count("1: drowned_maid\n1h...@..\n.......>\n");

    play(game, ".");
    assert_picture(game, "ch...@..\n"
                         "**.....>\n");
    play(game, "s");
    assert_picture(game, "ch*.....\n"
                         "..**.@.>\n");
    play(game, "w");
    assert_picture(game, "ch.**...\n"
                         "....!*.>\n");
    play(game, "w");
    assert_hearts_lost(game, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_moth_queen_dives_along_the_path_as_far_as_the_light_and_drinks),
        cmocka_unit_test(
            the_housekeeper_is_proof_until_her_key_is_trodden_on_and_locks_again_in_each_phase),
        cmocka_unit_test(a_key_that_is_shut_away_is_laid_again_and_with_no_room_she_stays_open),
        cmocka_unit_test(the_dancing_master_strikes_all_but_the_steps_that_he_lays),
        cmocka_unit_test(the_librarian_remakes_the_furthest_chair_unless_it_is_moved),
        cmocka_unit_test(the_drowned_maids_wave_spreads_round_chairs_and_can_be_stepped_through),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
