#include "support/scene.h"

#include "game/model/floor.h"
#include "game/model/item.h"
#include "game/model/knowledge.h"
#include "game/model/light.h"
#include "game/model/relic.h"
#include "game/rules/pickup.h"
#include "game/stage.h"

static Game *holding(Relic relic, const char *level)
{
    Game *game = test_level(level);

    pickup_give_relic(game, relic);
    return game;
}

TEST(a_chest_sets_out_two_relics_and_taking_one_removes_the_other)
{
    Game *game = test_level("...\n"
                            "@$.\n"
                            "...\n"
                            "...\n"
                            "..>\n");

    play(game, "e");
    assert_picture(game, ".i.\n"
                         ".@.\n"
                         ".i.\n");
    assert_int_not_equal(game->items[0].relic, game->items[1].relic);

    Relic north = item_at(game, (Panel){1, 0})->relic;

    play(game, "n");
    assert_true(relic_held(game, north));
    assert_int_equal(game->item_count, 0);
}

TEST(metronome)
{
    Game *game = holding(RELIC_METRONOME, "countdown: 1\n@...>\n");

    play(game, "e");
    assert_int_equal(game->chair_in, 4);
}

TEST(loaded_die)
{
    Game *game = holding(RELIC_LOADED_DIE, "countdown: 9\n1: kettle\n@..1\n...>\n");

    game->chair_in = 1;
    play(game, "e");
    assert_int_equal(game->chair_in, 2);
}

TEST(casters)
{
    Game *game = holding(RELIC_CASTERS, "1: kettle\n@h.......1\n.........>\n");

    play(game, "e");
    assert_event(game, EVENT_CREATURE_BEATEN);

    game = holding(RELIC_CASTERS, "1: lodger\n@h.....1\n.......>\n");
    play(game, "e");
    assert_int_equal(game->creatures[0].stunned, game_house(game)->chair_stun - 1 + 6);
}

TEST(croquet_mallet)
{
    Game *game = holding(RELIC_CROQUET_MALLET, "1: portrait\n"
                                               "@h.h.....\n"
                                               ".......1.\n"
                                               "........>\n");

    play(game, "e");
    assert_picture(game, "@.h....h.\n");
    assert_event(game, EVENT_CREATURE_BEATEN);
}

TEST(rocking_chair)
{
    Game *game = holding(RELIC_ROCKING_CHAIR, "1: rat\n"
                                              "..1...\n"
                                              "@h....\n"
                                              "...1..\n"
                                              ".....>\n");

    play(game, "e");
    assert_int_equal(game->creature_count, 0);
}

TEST(a_chest_sets_no_relic_under_a_creature)
{
    Game *game = test_level("1: portrait\n"
                            ".1.\n"
                            "@$.\n"
                            "..>\n");

    play(game, "e");
    assert_int_equal(game->item_count, 2);
    assert_null(item_at(game, game->creatures[0].at));
}

TEST(splinter)
{
    static const char LEVEL[] = "countdown: 1\n1: rat\n@.#1\n...>\n";
    Game *game = test_level(LEVEL);

    play(game, "e");
    assert_int_equal(game->creature_count, 1);
    game = holding(RELIC_SPLINTER, LEVEL);
    play(game, "e");
    assert_int_equal(game->creature_count, 0);
}

TEST(hand_mirror_goes_through_the_gate)
{
    Game *game = holding(RELIC_HAND_MIRROR, "countdown: 1\n@..\n..>\n");

    play(game, "e");
    assert_picture(game, "h@h\n");

    game = holding(RELIC_HAND_MIRROR, "countdown: 1\n>@...\n");
    play(game, "e");
    assert_picture(game, ">.@h.\n");
}

TEST(oak_polish)
{
    Game *game = skittles(CHAIR_PLAIN, "1: kettle\n@h..1\n....>\n");

    pickup_give_relic(game, RELIC_OAK_POLISH);
    play(game, "e");
    assert_picture(game, "@..hc\n");
    assert_wounds(game, "2");
}

TEST(tinderbox)
{
    Game *game = holding(RELIC_TINDERBOX, "1: rat\n@..1>\n");

    play(game, "E");
    assert_event(game, EVENT_CREATURE_BEATEN);
}

TEST(snuffer)
{
    Game *game = holding(RELIC_SNUFFER, "wax: 100\n@>\n");

    play(game, "........");
    assert_int_equal(game->player.wax, 94);
}

TEST(mousetrap)
{
    Game *game = holding(RELIC_MOUSETRAP, "1: rat\n@...1\n..>h.\n");

    play(game, ".");
    assert_event(game, EVENT_CREATURE_BEATEN);
    assert_picture(game, "@..i.\n"
                         "..>..\n");
}

TEST(magnet)
{
    Game *game = holding(RELIC_MAGNET, "@....kk>\n");

    play(game, ".");
    assert_int_equal(game->player.keys, 1);
    assert_picture(game, "@.....i>\n");
}

TEST(lamp_glass)
{
    Game *game = holding(RELIC_LAMP_GLASS, "wax: 50\n@......>\n");
    int light = game->player.light;

    play(game, "E");
    assert_int_equal(game->player.light, light + 2);
    assert_int_equal(game->player.wax, 50 - game_house(game)->spark_wax / 2 - 1);
}

TEST(blueprint)
{
    Game *game = test_run("blueprint", false);
    int charted = 0;

    for (int i = 1; i < game->floor.area_count; i++)
        assert_false(known_room(game, &game->floor.areas[i]) == ROOM_CHARTED);
    pickup_give_relic(game, RELIC_BLUEPRINT);
    for (int i = 1; i < game->floor.area_count; i++) {
        const Area *area = &game->floor.areas[i];

        assert_int_equal(known_room(game, area) == ROOM_CHARTED, area->room.type != ROOM_SECRET);
        charted += known_room(game, area) == ROOM_CHARTED;
    }
    assert_true(charted > 0);
}

TEST(dowsing_rod)
{
    static const char LEVEL[] = ">@....%\n";
    Game *game = test_level(LEVEL);

    play(game, ".");
    assert_int_equal(floor_memory(&game->floor, (Panel){6, 0}), TERRAIN_WALL);
    game = holding(RELIC_DOWSING_ROD, LEVEL);
    play(game, ".");
    assert_int_equal(floor_memory(&game->floor, (Panel){6, 0}), TERRAIN_HIDDEN_DOOR);
}

static void coast_into_a_crash(Game *game)
{
    do
        assert_true(game_act(game, ACTION_COAST));
    while (!game_event(game, EVENT_FLIGHT_CRASHED));
}

TEST(spare_fuse)
{
    Game *game = test_steady_run("fuse");

    pickup_give_relic(game, RELIC_SPARE_FUSE);
    stage_take_stairs(game, game->floor.stairs);
    game->player.hearts = 1;
    game->flight.pickups[0] = (Pickup){PICKUP_HEART, 1, game->flight.rocket.y};
    game->flight.pickup_count = 1;
    coast_into_a_crash(game);
    assert_int_equal(game->player.hearts, 1 + 2);
    assert_int_equal(game->phase, PHASE_ROCKET);
    assert_int_equal(game->flight.tick, 0);
    coast_into_a_crash(game);
    assert_int_equal(game->floor.number, 2);
}

TEST(flat_iron)
{
    Game *game = holding(RELIC_FLAT_IRON, "countdown: 1\n1: kettle\n@..1\n...>\n");

    play(game, "e");
    assert_event(game, EVENT_CREATURE_BEATEN);
}

TEST(slippers)
{
    Game *game = holding(RELIC_SLIPPERS, "wax: 300\n1: rat\n2: puddle\n@2.....1>\n");

    game->creatures[0].awake = false; /* the level began without the slippers */
    play(game, "eee");
    assert_int_equal(game->player.wax, 297);
    assert_false(game->creatures[0].awake);
    play(game, "e");
    assert_true(game->creatures[0].awake);
}

TEST(ether)
{
    Game *game = holding(RELIC_ETHER, "1: rat\n@.1>\n");

    play(game, "E");
    assert_int_equal(game->creatures[0].stunned, game_house(game)->spark_stun - 1 + 2);
}

TEST(locket)
{
    Game *game = test_level("1: locket\n@1>\n");
    int hearts = game->player.hearts;

    play(game, "e");
    assert_int_equal(game->player.hearts, hearts + 1);
    assert_hearts_lost(game, 0);
}

TEST(tallow_pot)
{
    Game *game = holding(RELIC_TALLOW_POT, "countdown: 1\n1: rat\n@..1\n...>\n");

    play(game, "e");
    assert_int_equal(game->items[0].amount, game->content->creatures[CREATURE_RAT].wax * 175 / 100);
}

static int turns_until_hurt(Game *game)
{
    while (!game_event(game, EVENT_PLAYER_HURT))
        play(game, ".");
    return game->turn;
}

TEST(salt_cellar)
{
    static const char LEVEL[] = "1: lodger\n@.......1>\n";
    int plain = turns_until_hurt(test_level(LEVEL));

    assert_true(turns_until_hurt(holding(RELIC_SALT_CELLAR, LEVEL)) >= plain + 2);
}

TEST(salt_does_not_slow_the_lodger_in_the_dark)
{
    static const char LEVEL[] = "1: lodger\n@.......1>\n";
    int turns[2];

    for (int salted = 0; salted < 2; salted++) {
        Game *game = salted ? holding(RELIC_SALT_CELLAR, LEVEL) : test_level(LEVEL);

        game->player.wax = 0;
        turns[salted] = turns_until_hurt(game);
    }
    assert_int_equal(turns[1], turns[0]);
}

TEST(oak_polish_holds_the_lodger_longer)
{
    static const char LEVEL[] = "1: lodger\n@..h...1\n>#######\n";
    int plain = turns_until_hurt(test_level(LEVEL));

    assert_int_equal(turns_until_hurt(holding(RELIC_OAK_POLISH, LEVEL)), plain + 4);
}

TEST(dinner_gong)
{
    Game *game = holding(RELIC_DINNER_GONG, "countdown: 1\n1: rat\n@...1\n....>\n");

    play(game, "e");
    assert_true(game->creatures[0].stunned > 0);
    assert_no_event(game, EVENT_CREATURE_HURT);
}

TEST(thimble)
{
    Game *game = holding(RELIC_THIMBLE, "1: rat\n@1>\n");

    play(game, "..");
    assert_event(game, EVENT_PLAYER_SAVED);
    assert_hearts_lost(game, 0);
    play(game, "..");
    assert_hearts_lost(game, 1);
}

TEST(egg_timer)
{
    Game *game = holding(RELIC_EGG_TIMER, "countdown: 5\n@...>\n");

    game->chair_in = 1;
    play(game, "e");
    assert_int_equal(game->chair_in, 5 - relic_power(game, RELIC_EGG_TIMER));

    game = holding(RELIC_EGG_TIMER, "countdown: 1\n@...>\n");
    play(game, "e");
    assert_int_equal(game->chair_in, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chest_sets_out_two_relics_and_taking_one_removes_the_other),
        cmocka_unit_test(metronome),
        cmocka_unit_test(loaded_die),
        cmocka_unit_test(casters),
        cmocka_unit_test(croquet_mallet),
        cmocka_unit_test(rocking_chair),
        cmocka_unit_test(a_chest_sets_no_relic_under_a_creature),
        cmocka_unit_test(splinter),
        cmocka_unit_test(hand_mirror_goes_through_the_gate),
        cmocka_unit_test(oak_polish),
        cmocka_unit_test(tinderbox),
        cmocka_unit_test(snuffer),
        cmocka_unit_test(mousetrap),
        cmocka_unit_test(magnet),
        cmocka_unit_test(lamp_glass),
        cmocka_unit_test(blueprint),
        cmocka_unit_test(dowsing_rod),
        cmocka_unit_test(spare_fuse),
        cmocka_unit_test(flat_iron),
        cmocka_unit_test(slippers),
        cmocka_unit_test(ether),
        cmocka_unit_test(locket),
        cmocka_unit_test(tallow_pot),
        cmocka_unit_test(salt_cellar),
        cmocka_unit_test(salt_does_not_slow_the_lodger_in_the_dark),
        cmocka_unit_test(oak_polish_holds_the_lodger_longer),
        cmocka_unit_test(dinner_gong),
        cmocka_unit_test(thimble),
        cmocka_unit_test(egg_timer),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
