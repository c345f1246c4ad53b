/* What a room comes back as, the Lodger's arrival, and what stops at a door. */
#include "support/rooms.h"

#include "game/model/comeback.h"
#include "game/model/floor.h"
#include "game/model/item.h"
#include "game/rules/lodger.h"
#include "game/rules/offer.h"
#include "game/rules/pickup.h"
#include "game/stage.h"

enum { ENOUGH = 7 }; /* chairs, in the steady tables */

/* The doorway must foretell it. */
static void assert_comes_back(Game *game, Comeback kind)
{
    assert_string_equal(COMEBACK_NAMES[comeback_forecast(game, game->floor.areas).kind],
                        COMEBACK_NAMES[kind]);
    assert_string_equal(COMEBACK_NAMES[go_away(game)], COMEBACK_NAMES[kind]);
}

static void invite_newcomers(void)
{
    FloorRules *floor = &test_rules()->floors[0];

    floor->newcomer_chance = 100;
    floor->newcomers = 2;
    memset(floor->creature_weights, 0, sizeof floor->creature_weights);
    floor->creature_weights[CREATURE_PORTRAIT] = 1;
}

TEST(a_plain_room_is_forgotten_and_has_newcomers_who_pay_nothing)
{
    Game *game = two_rooms();
    Panel doorway = game->player.at;

    invite_newcomers();
    stand_chairs(game, ENOUGH - 1);
    assert_comes_back(game, COMEBACK_PLAIN);
    assert_int_equal(floor_memory(&game->floor, doorway), TERRAIN_UNKNOWN);
    assert_int_equal(game->item_count, 0);
    assert_int_equal(game->creature_count, 2);
    assert_false(game->creatures[0].native || game->creatures[1].native);
}

TEST(a_furnished_room_holds_a_gift_once)
{
    for (int heart = false; heart <= true; heart++) {
        Game *game = two_rooms();

        test_rules()->house.gift_heart_chance = 100 * heart;
        stand_chairs(game, ENOUGH);
        assert_comes_back(game, COMEBACK_FURNISHED);
        assert_int_equal(game->item_count, 1);
        assert_int_equal(game->items[0].kind, heart ? ITEM_HEART : ITEM_WAX);
        assert_int_equal(game->items[0].amount, heart ? 0 : game_house(game)->gift_wax);

        come_back(game);
        game->item_count = 0;
        stand_chairs(game, ENOUGH);
        assert_int_equal(comeback_forecast(game, game->floor.areas).enough, 0);
        assert_comes_back(game, COMEBACK_PLAIN);
        assert_int_equal(game->item_count, 0);
    }
}

TEST(only_the_last_leaving_counts)
{
    Game *game = two_rooms();

    stand_chairs(game, ENOUGH);
    walk(game, "ewewew");
    assert_comes_back(game, COMEBACK_FURNISHED);
    assert_int_equal(game->item_count, 1);

    game = two_rooms();
    stand_chairs(game, ENOUGH);
    walk(game, "ew");
    stand_chairs(game, 0);
    assert_comes_back(game, COMEBACK_PLAIN);
}

TEST(what_happens_behind_the_player_changes_nothing)
{
    Game *game = two_rooms();

    stand_chairs(game, ENOUGH);
    walk(game, "e");
    stand_chairs(game, 0);
    assert_int_equal(go_away(game), COMEBACK_FURNISHED);
}

TEST(a_haunted_room_heals_its_creatures_and_crowns_one_once)
{
    Game *game = two_rooms();
    Creature *rat = lodge(game, CREATURE_RAT);
    Creature *kettle = lodge(game, CREATURE_KETTLE);
    int usual = kettle->health;

    invite_newcomers();
    stand_chairs(game, ENOUGH);
    for (int visit = 0; visit < 2; visit++) {
        kettle->health = 1;
        assert_comes_back(game, COMEBACK_HAUNTED);
        assert_int_equal(kettle->health, usual + game_house(game)->strong_health);
        assert_true(kettle->strong && !rat->strong);
        assert_int_equal(game->creature_count, 2);
        assert_int_equal(game->item_count, 0);
        come_back(game);
    }
}

TEST(a_boss_keeps_its_wounds_and_an_offer_its_plinths)
{
    Game *game = two_rooms();
    Creature *boss = lodge(game, CREATURE_CLOCK);
    Item offer[MAX_OFFER];

    boss->health = 2;
    offer_set_out(game, PURPOSE_CHANDLER, in_first_room(game, 6, 5), EAST);
    assert_int_equal(game->item_count, MAX_OFFER);
    memcpy(offer, game->items, sizeof offer);
    for (int visit = 0; visit < 10; visit++) {
        assert_comes_back(game, COMEBACK_HAUNTED);
        assert_true(boss->health == 2 && !boss->strong);
        assert_memory_equal(game->items, offer, sizeof offer);
        for (int i = 0; i < MAX_OFFER; i++)
            assert_int_equal(floor_terrain(&game->floor, offer[i].at), TERRAIN_PLINTH);
        come_back(game);
    }
}

TEST(a_sleeping_mimic_counts_as_a_chair)
{
    Game *game = two_rooms();

    stand_chairs(game, ENOUGH - 1);
    lodge(game, CREATURE_MIMIC);
    assert_int_equal(comeback_forecast(game, game->floor.areas).chairs, ENOUGH);
    assert_comes_back(game, COMEBACK_FURNISHED);
}

static Creature *lodger_among(Game *game, int chairs)
{
    stand_chairs(game, chairs);
    lodge(game, CREATURE_RAT);
    return lodge(game, CREATURE_LODGER);
}

TEST(a_trap_needs_enough_chairs_and_holds_the_lodger_at_once_and_again_as_it_rearranges)
{
    Game *game = two_rooms();
    int held = game_house(game)->lodger_held_turns;

    lodger_among(game, ENOUGH - 1);
    assert_comes_back(game, COMEBACK_HAUNTED);

    game = two_rooms();

    const Creature *lodger = lodger_among(game, ENOUGH);

    walk(game, "e");
    assert_event(game, EVENT_LODGER_TRAPPED);
    assert_int_equal(lodger->stunned, held - 1);
    assert_int_equal(go_away(game), COMEBACK_TRAP);
    assert_event(game, EVENT_LODGER_HELD);
    assert_int_equal(lodger->stunned, held);

    come_back(game);
    assert_true(lodger->stunned > 1);
    stand_chairs(game, ENOUGH);
    assert_int_equal(comeback_forecast(game, game->floor.areas).kind, COMEBACK_TRAP);
}

TEST(going_straight_back_frees_the_lodger_and_the_trap_does_not_shut_twice)
{
    Game *game = two_rooms();
    const Creature *lodger = lodger_among(game, ENOUGH);

    walk(game, "ew");
    assert_int_equal(lodger->stunned, 0);
    walk(game, "e");
    assert_no_event(game, EVENT_LODGER_TRAPPED);
    assert_int_equal(go_away(game), COMEBACK_HAUNTED);
}

TEST(dust_sheet)
{
    Game *game = two_rooms();

    pickup_give_relic(game, RELIC_DUST_SHEET);
    test_rules()->house.gift_heart_chance = 0;
    stand_chairs(game, ENOUGH - test_rules()->relics[RELIC_DUST_SHEET].power);
    assert_comes_back(game, COMEBACK_FURNISHED);
    assert_true(game->items[0].amount > game_house(game)->gift_wax);
}

TEST(doorstop)
{
    Game *game = two_rooms();
    const Creature *lodger = lodger_among(game, ENOUGH - 1);

    pickup_give_relic(game, RELIC_DOORSTOP);
    assert_comes_back(game, COMEBACK_TRAP);
    assert_int_equal(lodger->stunned, game_house(game)->lodger_held_turns +
                                          test_rules()->relics[RELIC_DOORSTOP].power);
}

TEST(the_lodger_comes_up_the_stairs_when_its_count_runs_out)
{
    Game *game = two_rooms();

    walk(game, "eee");
    lodger_expect(game);
    for (int left = game_house(game)->lodger_patience; left > 0; left--) {
        assert_int_equal(game->lodger_in, left);
        assert_null(creature_lodger(game));
        assert_int_equal(game_event(game, EVENT_LODGER_NEARS) != NULL,
                         left == LODGER_WARNING_TURNS);
        walk(game, ".");
    }
    assert_ptr_equal(floor_area_at(&game->floor, creature_lodger(game)->at), game->floor.areas);
    assert_true(creature_lodger(game)->stunned > 0);
    assert_int_equal(game->lodger_in, 0);
}

TEST(a_spent_candle_cuts_the_count_short_and_one_not_yet_taken_does_not)
{
    Game *game = test_steady_run("count");
    int patience = game_house(game)->lodger_patience;

    play(game, ".");
    assert_int_equal(game->lodger_in, patience - 1);
    game->player.has_candle = true;
    game->player.wax = 1;
    play(game, ".");
    assert_event(game, EVENT_LODGER_NEARS);
    assert_int_equal(game->lodger_in, LODGER_WARNING_TURNS);
}

TEST(each_floor_has_a_new_count_which_the_calling_card_lengthens)
{
    Game *game = test_steady_run("count");

    lodge(game, CREATURE_LODGER);
    pickup_give_relic(game, RELIC_CALLING_CARD);
    stage_enter_floor(game, 2);
    assert_null(creature_lodger(game));
    assert_int_equal(game->lodger_in, game_house(game)->lodger_patience +
                                          test_rules()->relics[RELIC_CALLING_CARD].power);
}

static Creature *at_the_door(Game *game, CreatureKind kind)
{
    Creature *creature = lodge(game, kind);

    creature->at = panel_toward(game->player.at, WEST);
    creature->stunned = 0;
    return creature;
}

TEST(a_creature_sleeps_when_the_player_leaves_and_its_blow_is_lost)
{
    Game *game = two_rooms();
    Creature *hound = at_the_door(game, CREATURE_HOUND);
    Panel at = hound->at;

    walk(game, "..");
    assert_true(creature_aims_at(hound, game->player.at));
    walk(game, "e");
    assert_event(game, EVENT_CREATURE_SLEPT);
    assert_no_event(game, EVENT_PLAYER_HURT);
    walk(game, "...");
    assert_true(!hound->awake && hound->aim_count == 0 && panel_equal(hound->at, at));
    walk(game, "w");
    assert_true(hound->awake);
}

TEST(nothing_wounds_across_a_door)
{
    Game *game = two_rooms();
    const Creature *moth = at_the_door(game, CREATURE_MOTH);

    walk(game, "eW");
    assert_true(panel_equal(game_event(game, EVENT_SPARK_THROWN)->at, moth->at));
    assert_no_event(game, EVENT_CREATURE_HURT);

    /* It bursts within reach of the moth, on the far side of both doorways. */
    game = two_rooms();
    at_the_door(game, CREATURE_MOTH);
    test_rules()->house.burst_reach = 3;
    game->hand.queue[0] = CHAIR_PLAIN;
    game->chair_in = 1;
    play(game, "e");
    assert_event(game, EVENT_CHAIR_BURST);
    assert_no_event(game, EVENT_CREATURE_HURT);
}

TEST(the_lodger_follows_through_a_door)
{
    Game *game = two_rooms();

    lodge(game, CREATURE_LODGER);
    walk(game, "eee");
    while (!game_event(game, EVENT_PLAYER_HURT) && game->turn < 50)
        walk(game, ".");
    assert_event(game, EVENT_PLAYER_HURT);
}

TEST(wax_and_keys_fly_to_the_player_once_the_room_is_clear)
{
    Game *game = two_rooms();
    Creature *rat = lodge(game, CREATURE_RAT);

    lodge(game, CREATURE_LODGER)->stunned = 9;
    lodge(game, CREATURE_MIMIC);
    game->player.wax = 100;
    item_add(game, item_wax(game, in_first_room(game, 2, 2), 30));
    item_add(game, (Item){.kind = ITEM_KEY, .at = in_first_room(game, 3, 2)});
    item_add(game, (Item){.kind = ITEM_HEART, .at = in_first_room(game, 4, 2)});
    item_add(game, item_wax(game, panel_along(game->player.at, EAST, 3), 30));
    offer_set_out(game, PURPOSE_HEARTH, in_first_room(game, 6, 5), EAST);
    walk(game, ".");
    assert_int_equal(game->item_count, 6);
    rat->health = 0;
    walk(game, ".");
    assert_event(game, EVENT_ITEM_DRAWN);
    assert_int_equal(game->item_count, 4);
    assert_int_equal(game->player.wax, 100 - 2 + 30);
    assert_int_equal(game->player.keys, 1);
}

TEST(neither_the_player_nor_the_lodger_pushes_a_creature_out_of_its_room)
{
    for (int by_lodger = false; by_lodger <= true; by_lodger++) {
        Game *game = two_rooms();
        Panel doorway = game->player.at;
        Creature *boss = lodge(game, CREATURE_CLOCK);

        walk(game, "e");
        boss->at = doorway;
        if (by_lodger) {
            Creature *lodger = lodge(game, CREATURE_LODGER);

            lodger->at = game->player.at;
            game->player.at = panel_along(doorway, WEST, 6);
        }
        while (panel_equal(boss->at, doorway))
            walk(game, by_lodger ? "." : "w");
        assert_true(floor_same_area(&game->floor, boss->at, doorway));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_room_is_forgotten_and_has_newcomers_who_pay_nothing),
        cmocka_unit_test(a_furnished_room_holds_a_gift_once),
        cmocka_unit_test(only_the_last_leaving_counts),
        cmocka_unit_test(what_happens_behind_the_player_changes_nothing),
        cmocka_unit_test(a_haunted_room_heals_its_creatures_and_crowns_one_once),
        cmocka_unit_test(a_boss_keeps_its_wounds_and_an_offer_its_plinths),
        cmocka_unit_test(a_sleeping_mimic_counts_as_a_chair),
        cmocka_unit_test(
            a_trap_needs_enough_chairs_and_holds_the_lodger_at_once_and_again_as_it_rearranges),
        cmocka_unit_test(going_straight_back_frees_the_lodger_and_the_trap_does_not_shut_twice),
        cmocka_unit_test(dust_sheet),
        cmocka_unit_test(doorstop),
        cmocka_unit_test(the_lodger_comes_up_the_stairs_when_its_count_runs_out),
        cmocka_unit_test(a_spent_candle_cuts_the_count_short_and_one_not_yet_taken_does_not),
        cmocka_unit_test(each_floor_has_a_new_count_which_the_calling_card_lengthens),
        cmocka_unit_test(a_creature_sleeps_when_the_player_leaves_and_its_blow_is_lost),
        cmocka_unit_test(nothing_wounds_across_a_door),
        cmocka_unit_test(the_lodger_follows_through_a_door),
        cmocka_unit_test(wax_and_keys_fly_to_the_player_once_the_room_is_clear),
        cmocka_unit_test(neither_the_player_nor_the_lodger_pushes_a_creature_out_of_its_room),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
