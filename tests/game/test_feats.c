/* Each feat is done by its trick, and not by the nearest thing to it. */
#include "bot/bot.h"
#include "game/feat.h"
#include "game/model/floor.h"
#include "game/model/item.h"
#include "game/model/leg.h"
#include "game/rules/vitals.h"
#include "game/rules/wound.h"
#include "game/stage.h"
#include "support/scene.h"

static bool does(Feat feat, Game *game, const char *moves)
{
    bool done = false;

    for (const char *move = moves; *move; move++) {
        play(game, (char[]){*move, '\0'});
        done |= feat_done(game, feat);
    }
    return done;
}

/* Its creatures stand still, and its next chair is of this kind. */
static Game *posed(const char *level, ChairKind next)
{
    Game *game = test_level(level);

    for (int i = 0; i < game->creature_count; i++)
        game->creatures[i].stunned = 99;
    game->hand.queue[0] = next;
    return game;
}

static Game *still(const char *level)
{
    return posed(level, CHAIR_PLAIN);
}

TEST(square_on)
{
    assert_true(does(FEAT_SQUARE_ON, still("countdown: 1\n1: hound\n@.1.\n...>\n"), "e"));
    assert_false(does(FEAT_SQUARE_ON, still("countdown: 1\n1: hound\n@..1\n...>\n"), "e"));
}

TEST(three_at_once)
{
    assert_true(does(FEAT_THREE_AT_ONCE, still("countdown: 1\n1: rat\n@..1.\n..11>\n"), "e"));
    assert_false(does(FEAT_THREE_AT_ONCE, still("countdown: 1\n1: rat\n@..11\n...1>\n"), "e"));
}

TEST(long_kick)
{
    assert_true(does(FEAT_LONG_KICK, still("1: rat\n@h..1\n....>\n"), "e"));
    assert_false(does(FEAT_LONG_KICK, still("1: rat\n@h.1.\n....>\n"), "e"));
    assert_false(
        does(FEAT_LONG_KICK, posed("countdown: 1\n1: rat\n@.....1\n......>\n", CHAIR_STOOL), "e"));
}

TEST(free_swap)
{
    assert_true(does(FEAT_FREE_SWAP, still("1: rat\n@1.>\n"), "e"));
    assert_false(does(FEAT_FREE_SWAP, test_level("1: rat\n@1.>\n"), "e"));
    assert_false(does(FEAT_FREE_SWAP, test_level("1: rat\n1.@...>\n"), "ee"));
}

TEST(spark)
{
    assert_true(does(FEAT_SPARK, still("1: moth\n@.1>\n"), "E"));
    assert_false(does(FEAT_SPARK, still("1: rat\n@.1>\n"), "E"));
}

TEST(burst)
{
    assert_true(does(FEAT_BURST, still("countdown: 1\n1: rat\n@..1>\n"), "e"));
    assert_false(does(FEAT_BURST, still("countdown: 1\n1: hound\n@..1>\n"), "e"));
    assert_false(does(FEAT_BURST, still("countdown: 1\n1: rat\n@..1>\n.....\n"), "e"));
}

/* The first creature is about to strike the panel of the second. */
static Game *about_to_strike(const char *level)
{
    Game *game = still(level);
    Creature *striker = &game->creatures[0];

    striker->stunned = 0;
    striker->awake = true;
    striker->aim[0] = game->creatures[1].at;
    striker->aim_count = 1;
    return game;
}

TEST(lure)
{
    assert_true(does(FEAT_LURE, about_to_strike("1: rat\n2: moth\n12..@>\n"), "."));
    assert_false(does(FEAT_LURE, about_to_strike("1: rat\n2: hound\n12..@>\n"), "."));
    assert_false(does(FEAT_LURE, still("1: keg\n2: rat\n@h12\n...>\n"), "e"));
}

TEST(keg_chain)
{
    assert_true(does(FEAT_KEG_CHAIN, still("1: keg\n@h11\n...>\n"), "e"));
    assert_false(does(FEAT_KEG_CHAIN, still("1: keg\n2: rat\n@h12\n...>\n"), "e"));
}

TEST(charge)
{
    assert_true(does(FEAT_CHARGE, test_level("countdown: 20\n1: hound\nh@..1\n....>\n"), ".s."));
    assert_false(does(FEAT_CHARGE, test_level("countdown: 20\n1: hound\n.@..1\n....>\n"), ".s."));
}

TEST(mimic)
{
    assert_true(does(FEAT_MIMIC, still("1: mimic\n@1..\n...>\n"), "e"));
    assert_false(does(FEAT_MIMIC, still("1: mimic\n@h1.\n...>\n"), "e"));
}

TEST(paper)
{
    static const char LEVEL[] = "1: hound\n2: paper\n@.2.\n..1>\n";
    Game *game = still(LEVEL);

    floor_set_hazard(&game->floor, game->creatures[0].at, HAZARD_PAPER);
    assert_true(does(FEAT_PAPER, game, "E"));
    assert_false(does(FEAT_PAPER, still(LEVEL), "E"));
}

TEST(wicker)
{
    static const char FAR[] = "countdown: 1\n1: hound\n@....1\n.....>\n";
    Game *game;

    assert_true(does(FEAT_WICKER, posed(FAR, CHAIR_WICKER), "ee"));
    assert_false(does(FEAT_WICKER, posed(FAR, CHAIR_PLAIN), "ee"));

    game = posed("countdown: 1\n1: hound\n@..1\n...>\n", CHAIR_WICKER);
    assert_false(does(FEAT_WICKER, game, "e..."));
    assert_event(game, EVENT_CHAIR_FLARED);
}

TEST(stool)
{
    static const char LEVEL[] = "countdown: 1\n1: hound\n@....1\n.....>\n";

    assert_true(does(FEAT_STOOL, posed(LEVEL, CHAIR_STOOL), "e"));
    assert_false(does(FEAT_STOOL, posed(LEVEL, CHAIR_PLAIN), "ee"));
}

TEST(throne)
{
    assert_true(
        does(FEAT_THRONE, posed("countdown: 1\n1: rat\n@...1\n....>\n", CHAIR_THRONE), "e"));
    assert_false(
        does(FEAT_THRONE, posed("countdown: 1\n1: rat\n@..1.\n....>\n", CHAIR_THRONE), "e"));
    assert_false(does(FEAT_THRONE, still("countdown: 1\n1: rat\n@....\n...1>\n"), "e"));
}

static Game *before_an_item(ItemKind kind)
{
    Game *game = test_level("@..\n..>\n");

    game->hand.set[CHAIR_PLAIN] = MAX_SET - 1;
    item_add(game, (Item){.kind = kind, .at = {1, 0}});
    return game;
}

TEST(scrap)
{
    assert_true(does(FEAT_SCRAP, before_an_item(ITEM_SCRAP), "e"));
    assert_false(does(FEAT_SCRAP, before_an_item(ITEM_UPHOLSTERY), "e"));
}

TEST(secret)
{
    assert_true(does(FEAT_SECRET, test_level(">@%\n"), "e"));
    assert_false(does(FEAT_SECRET, test_level(">@+\n"), "e"));
}

/* The boss's room, which is far off, has been left so, and is about to rearrange. */
static Game *with_a_room_left(Comeback comeback, bool with_lodger)
{
    Game *game = test_steady_run("feats");
    Creature *boss = creature_boss(game);
    Area *room = floor_area_to_change(&game->floor, boss->at);
    Panel beside;

    room->status = AREA_LEFT;
    room->comeback = comeback;
    assert_true(creature_find_room(game, boss->at, &beside));
    if (with_lodger)
        creature_add(game, CREATURE_LODGER, beside)->stunned = 9;
    return game;
}

TEST(furnished)
{
    assert_true(does(FEAT_FURNISHED, with_a_room_left(COMEBACK_FURNISHED, false), "."));
    assert_false(does(FEAT_FURNISHED, with_a_room_left(COMEBACK_HAUNTED, false), "."));
}

TEST(trap)
{
    Game *last_fight;

    assert_true(does(FEAT_TRAP, with_a_room_left(COMEBACK_TRAP, true), "."));
    assert_false(does(FEAT_TRAP, with_a_room_left(COMEBACK_TRAP, false), "."));
    assert_false(does(FEAT_TRAP, with_a_room_left(COMEBACK_PLAIN, true), "."));

    last_fight = with_a_room_left(COMEBACK_TRAP, true);
    last_fight->shuttings = 2;
    assert_true(does(FEAT_TRAP, last_fight, "."));
}

static bool stairs_do(Feat feat, Game *game)
{
    stage_take_stairs(game, game->floor.stairs);
    return feat_done(game, feat);
}

TEST(short_cut)
{
    for (int passed_by = 1; passed_by <= 2; passed_by++) {
        Game *game = test_steady_run("feats");

        for (int i = 0; i < game->floor.area_count - passed_by; i++)
            game->floor.areas[i].visited = true;
        assert_int_equal(stairs_do(FEAT_SHORT_CUT, game), passed_by == 2);
    }
}

static void stand_by_the_boss(Game *game)
{
    Panel beside;

    assert_true(creature_find_room(game, creature_boss(game)->at, &beside));
    game->player.at = beside;
}

static bool beating_the_boss_does_it(Game *game)
{
    Creature *boss = creature_boss(game);

    stand_by_the_boss(game);
    test_rules()->creatures[boss->kind].immune_to[HARM_BURST] = false;
    boss->intent = INTENT_STRIKE;
    assert_true(wound(game, boss, (Blow){HARM_BURST, game->player.at, .damage = MAX_HEALTH}));
    return feat_done(game, FEAT_BOSS_UNHURT);
}

TEST(boss_unhurt)
{
    Game *game = test_steady_run("feats");

    player_hurt(game, game->creatures); /* in another room */
    assert_true(beating_the_boss_does_it(game));

    game = test_steady_run("feats");
    stand_by_the_boss(game);
    player_hurt(game, game->creatures);
    assert_false(beating_the_boss_does_it(game));
}

TEST(floor_unhurt)
{
    Game *game = test_steady_run("feats");

    player_hurt(game, game->creatures);
    assert_false(stairs_do(FEAT_FLOOR_UNHURT, game));
    game_act(game, ACTION_SKIP);
    assert_true(stairs_do(FEAT_FLOOR_UNHURT, game));
}

TEST(a_floor_that_began_with_no_route_kept_is_not_taken_to_be_unhurt)
{
    Game *game = test_steady_run("feats");

    game->route[0] = (Leg){0};
    assert_false(beating_the_boss_does_it(game));
    assert_false(stairs_do(FEAT_FLOOR_UNHURT, game));
}

TEST(close_flight)
{
    Game *game = test_steady_run("feats");
    Bot *bot = bot_new();

    stage_take_stairs(game, game->floor.stairs);
    game->flight.near_misses = 3;
    while (game->phase == PHASE_ROCKET) {
        assert_false(feat_done(game, FEAT_CLOSE_FLIGHT));
        game_act(game, bot_choose(bot, game));
    }
    bot_free(bot);
    assert_true(feat_done(game, FEAT_CLOSE_FLIGHT));
    game->flight.near_misses = 2;
    assert_false(feat_done(game, FEAT_CLOSE_FLIGHT));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(square_on),
        cmocka_unit_test(three_at_once),
        cmocka_unit_test(long_kick),
        cmocka_unit_test(free_swap),
        cmocka_unit_test(spark),
        cmocka_unit_test(burst),
        cmocka_unit_test(lure),
        cmocka_unit_test(keg_chain),
        cmocka_unit_test(charge),
        cmocka_unit_test(mimic),
        cmocka_unit_test(paper),
        cmocka_unit_test(wicker),
        cmocka_unit_test(stool),
        cmocka_unit_test(throne),
        cmocka_unit_test(scrap),
        cmocka_unit_test(secret),
        cmocka_unit_test(furnished),
        cmocka_unit_test(trap),
        cmocka_unit_test(short_cut),
        cmocka_unit_test(boss_unhurt),
        cmocka_unit_test(floor_unhurt),
        cmocka_unit_test(a_floor_that_began_with_no_route_kept_is_not_taken_to_be_unhurt),
        cmocka_unit_test(close_flight),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
