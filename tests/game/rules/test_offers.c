/* Offers, their prices, and the rooms that hold them. */
#include "support/rooms.h"

#include <stdio.h>

#include "game/model/chair.h"
#include "game/model/floor.h"
#include "game/model/item.h"
#include "game/model/light.h"
#include "game/model/relic.h"
#include "game/rules/gate.h"
#include "game/rules/offer.h"
#include "game/rules/pickup.h"
#include "game/stage.h"
#include "support/stored.h"
#include "ui/house/foresight/walk.h"

static const char HALL[] = "countdown: 9\nwax: 200\n"
                           ".......\n"
                           ".......\n"
                           "@......\n"
                           ".......\n"
                           "......>\n";

/* Three things stand at 1,1 and 3,1 and 5,1, and two at 2,1 and 4,1. */
static Game *shop(Purpose purpose)
{
    Game *game = test_level(HALL);

    offer_set_out(game, purpose, (Panel){3, 1}, EAST);
    light_update(game);
    return game;
}

static bool step_on(Game *game, int item)
{
    game->player.at = panel_toward(game->items[item].at, SOUTH);
    return game_act(game, ACTION_NORTH);
}

static void assert_refused(Game *game, int item, Excuse excuse)
{
    int wax = game->player.wax;

    assert_false(step_on(game, item));
    assert_int_equal(game_event(game, EVENT_NOTHING)->subject, excuse);
    assert_true(game->player.wax == wax && game->turn == 0 && game->item_count == MAX_OFFER);
}

TEST(buying_one_thing_pays_its_price_and_clears_the_rest_away)
{
    Game *game = shop(PURPOSE_CHANDLER);
    Relic relic = game->items[0].relic;
    int price = test_rules()->relics[relic].price;

    assert_picture(game, ".......\n"
                         ".i.i.i.\n");
    game->chair_in = 1;
    assert_true(step_on(game, 0));
    assert_true(relic_held(game, relic));
    assert_int_equal(game_event(game, EVENT_CHOICE_MADE)->subject, ITEM_RELIC);
    assert_int_equal(game_event(game, EVENT_CHOICE_MADE)->amount, 3);
    assert_int_equal(game_event(game, EVENT_WAX_SPENT)->amount, price);
    assert_in_range(game->player.wax, 200 - price - 1, 200 - price);
    assert_int_equal(game->chair_in, 1);
    assert_picture(game, ".......\n"
                         ".@.....\n");
}

TEST(a_thing_is_too_dear_if_it_would_take_the_last_of_the_wax)
{
    Game *game = shop(PURPOSE_CHANDLER);

    game->player.wax = game_house(game)->heart_price;
    assert_refused(game, 1, EXCUSE_TOO_DEAR);
    game->player.wax++;
    game->player.has_candle = false;
    assert_refused(game, 1, EXCUSE_TOO_DEAR);
    game->player.has_candle = true;
    game->player.hearts = 1;
    assert_true(step_on(game, 1));
    assert_int_equal(game->player.hearts, 2);
}

TEST(a_puddle_under_a_plinth_gives_no_discount)
{
    Game *game = test_level(HALL);
    int price = game_house(game)->heart_price;

    floor_set_hazard(&game->floor, (Panel){3, 1}, HAZARD_PUDDLE);
    offer_set_out(game, PURPOSE_CHANDLER, (Panel){3, 1}, EAST);
    game->player.wax = price + 1;
    assert_true(step_on(game, 1));
    assert_int_equal(game_event(game, EVENT_WAX_SPENT)->amount, price);
}

TEST(what_is_free_can_be_taken_in_the_dark)
{
    Game *game = shop(PURPOSE_HEARTH);

    game->player.wax = 0;
    assert_true(step_on(game, 1));
    assert_no_event(game, EVENT_WAX_SPENT);
    assert_int_equal(game_event(game, EVENT_CHOICE_MADE)->amount, 2);
    assert_int_equal(game->player.wax, game_house(game)->offered_wax - 1);
}

TEST(a_loose_item_is_no_choice)
{
    Game *game = test_level("@k>\n");

    play(game, "e");
    assert_event(game, EVENT_ITEM_TAKEN);
    assert_no_event(game, EVENT_CHOICE_MADE);
}

TEST(a_chair_is_added_remade_or_scrapped)
{
    static const struct {
        Purpose purpose;
        int item, plain, others;
    } CASES[] = {{PURPOSE_CHANDLER, 2, 4, 1},
                 {PURPOSE_UPHOLSTERER, 0, 3, 1},
                 {PURPOSE_UPHOLSTERER, 2, 3, 0}};

    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Game *game = shop(CASES[i].purpose);
        ChairKind kind = game->items[CASES[i].item].chair;

        game->hand.set[CHAIR_PLAIN] = 4;
        assert_true(step_on(game, CASES[i].item));
        assert_int_equal(game->hand.set[CHAIR_PLAIN], CASES[i].plain);
        assert_int_equal(chairs_in(game->hand.set), CASES[i].plain + CASES[i].others);
        assert_int_equal(game->hand.queue[0], kind);
    }
}

TEST(nothing_is_sold_that_the_set_cannot_take)
{
    Game *game = shop(PURPOSE_UPHOLSTERER);

    game->hand.set[CHAIR_PLAIN] = LEAST_SET;
    assert_refused(game, 2, EXCUSE_NO_USE);
    game->hand.set[CHAIR_PLAIN] = 0;
    game->hand.set[CHAIR_IRON] = 9;
    assert_refused(game, 0, EXCUSE_NO_USE);
    assert_refused(game, 2, EXCUSE_NO_USE);

    game = shop(PURPOSE_CHANDLER);
    game->hand.set[CHAIR_PLAIN] = MAX_SET;
    assert_refused(game, 2, EXCUSE_NO_USE);
}

TEST(no_relic_is_drawn_that_is_held_lying_or_has_no_price)
{
    Game *game = test_level(HALL);

    for (Relic relic = 0; relic < RELIC_COUNT; relic++)
        test_rules()->relics[relic].price = relic == RELIC_ETHER || relic == RELIC_LOCKET;
    pickup_give_relic(game, RELIC_LOCKET);
    offer_set_out(game, PURPOSE_LAIR, (Panel){3, 1}, EAST);
    assert_int_equal(game->items[0].relic, RELIC_ETHER);
    assert_int_equal(game->items[1].kind, ITEM_HEART);
    assert_int_equal(game->items[1].price, 0);
}

TEST(a_plinth_is_a_target_and_no_route_crosses_it)
{
    Game *game = test_level("@....\n"
                            ".....\n"
                            "#.#.#\n"
                            "....>\n");

    assert_non_null(gate_try_offer(game, (Item){.kind = ITEM_HEART, .at = {1, 2}}));
    assert_picture(game, "@....\n"
                         ".....\n"
                         "#i#.#\n");
    assert_int_equal(gate_judge(game, chair_plain((Panel){3, 2}), game->player.at), VERDICT_ROUTE);
    assert_int_equal(gate_judge(game, chair_plain((Panel){1, 2}), game->player.at),
                     VERDICT_OCCUPIED);

    game = test_level(">...@..\n"
                      "####.##\n"
                      "####.##\n");
    assert_non_null(gate_try_offer(game, (Item){.kind = ITEM_HEART, .at = {4, 2}}));
    assert_int_equal(gate_judge(game, chair_plain((Panel){4, 1}), game->player.at), VERDICT_ROUTE);
}

TEST(where_a_plinth_would_bar_the_way_a_gift_lies_on_the_floor_and_nothing_is_sold)
{
    Game *game = test_level("@.....>\n");

    offer_set_out(game, PURPOSE_CHANDLER, (Panel){3, 0}, EAST);
    assert_int_equal(game->item_count, 0);
    offer_set_out(game, PURPOSE_HEARTH, (Panel){3, 0}, EAST);
    assert_int_equal(game->item_count, 2);
    assert_int_equal(floor_terrain(&game->floor, game->items[0].at), TERRAIN_FLOOR);
    play(game, "ee");
    assert_int_equal(game->item_count, 0);
}

TEST(no_walk_no_held_key_and_no_magnet_takes_an_offer)
{
    Game *game = shop(PURPOSE_VAULT);
    Walk click = walk_to((Panel){6, 1});
    Direction step;

    pickup_give_relic(game, RELIC_MAGNET);
    game->player.hearts = 1;
    game->chair_in = MAX_COUNTDOWN;
    play(game, "n");
    assert_false(walk_may_repeat(game, ACTION_EAST));
    while (walk_next(&click, game, &step))
        game_act(game, action_step(step));
    assert_panel(game->player.at, 6, 1);
    assert_int_equal(game->item_count, MAX_OFFER);
}

TEST(ledger)
{
    Game *game = shop(PURPOSE_CHANDLER);

    pickup_give_relic(game, RELIC_LEDGER);
    game->player.wax = game_house(game)->heart_price;
    assert_true(step_on(game, 1));
    assert_int_equal(game_event(game, EVENT_WAX_SPENT)->amount,
                     game_house(game)->heart_price * (100 - relic_power(game, RELIC_LEDGER)) / 100);
}

TEST(warming_pan)
{
    Game *game = shop(PURPOSE_HEARTH);

    pickup_give_relic(game, RELIC_WARMING_PAN);
    game->player.hearts = 1;
    assert_true(step_on(game, 0));
    assert_int_equal(game->player.hearts, 2 + relic_power(game, RELIC_WARMING_PAN));
}

TEST(a_lair_sets_out_its_offer_when_it_is_clear_and_once)
{
    Game *game = two_rooms();
    Creature *rat = lodge(game, CREATURE_RAT);

    game->floor.areas[0].purpose = PURPOSE_LAIR;
    game->floor.areas[0].offered = false;
    walk(game, ".");
    assert_int_equal(game->item_count, 0);
    rat->health = 0;
    walk(game, ".");
    assert_int_equal(game->item_count, 2);
    go_away(game);
    come_back(game);
    assert_int_equal(game->item_count, 2);
}

static Game *after_a_flight(bool flown)
{
    Game *game = test_steady_run("flight");

    stage_take_stairs(game, game->floor.stairs);
    while (game->phase == PHASE_ROCKET)
        game_act(game, flown ? action_steer(
                                   route_steer(&game->flight.course.route, game->flight.tick + 1))
                             : ACTION_SKIP);
    return game;
}

/* Its items that are on offer, in order. Returns how many. */
static int list_offer(const Game *game, const Area *area, Item offer[MAX_OFFER])
{
    int count = 0;

    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (item->offer && floor_area_at(&game->floor, item->at) == area) {
            assert_in_range(count, 0, MAX_OFFER - 1);
            assert_int_equal(floor_terrain(&game->floor, item->at), TERRAIN_PLINTH);
            offer[count++] = *item;
        }
    }
    return count;
}

TEST(only_a_finished_flight_earns_a_pick_of_three_different_chairs)
{
    Item offer[MAX_OFFER] = {0};
    const Game *game = after_a_flight(false);

    assert_int_equal(list_offer(game, game->floor.areas, offer), 0);
    game = after_a_flight(true);
    assert_int_equal(list_offer(game, game->floor.areas, offer), 3);
    for (int i = 0; i < 3; i++) {
        assert_true(offer[i].kind == ITEM_CHAIR && offer[i].price == 0);
        assert_int_not_equal(offer[i].chair, offer[(i + 1) % 3].chair);
    }
}

static void assert_serves_its_purpose(const Game *game, const Area *area)
{
    const PurposeRules *rules = &game->content->purposes[area->purpose];
    Item offer[MAX_OFFER] = {0};
    int count = list_offer(game, area, offer);
    bool waits = area->purpose < PURPOSE_VAULT || rules->guarded;

    assert_int_equal(count, waits ? 0 : rules->offer_count);
    for (int i = 0; i < count; i++) {
        assert_int_equal(offer[i].kind, rules->offer[i]);
        assert_int_equal(offer[i].price > 0, rules->sells);
    }
    assert_int_equal(area->offered, !rules->guarded);
    assert_int_equal(area->purpose == PURPOSE_START, area->room.type == ROOM_START);
    assert_int_equal(area->purpose == PURPOSE_BOSS, area->room.type == ROOM_EXIT);
    if (area->room.type == ROOM_SECRET)
        assert_int_equal(area->purpose, PURPOSE_VAULT);
}

TEST(every_room_is_built_for_its_purpose)
{
    static Content content;
    static Game game;
    int met[PURPOSE_COUNT] = {0};

    content = *test_steady_content();
    for (FloorRules *floor = content.floors; floor < content.floors + FLOOR_COUNT; floor++) {
        for (floor->purpose_count = 0; PURPOSE_DEN + floor->purpose_count < PURPOSE_COUNT;
             floor->purpose_count++)
            floor->purposes[floor->purpose_count] = (Purpose)(PURPOSE_DEN + floor->purpose_count);
    }
    for (int seed = 0; seed < 200; seed++) {
        Setup setup = {.difficulty = DIFFICULTY_NORMAL};

        snprintf(setup.seed, sizeof setup.seed, "%d", seed);
        begin_on_floor(&game, &content, &setup, 1 + seed % FLOOR_COUNT, 0);
        for (int i = 0; i < game.floor.area_count; i++) {
            assert_serves_its_purpose(&game, &game.floor.areas[i]);
            met[game.floor.areas[i].purpose]++;
        }
    }
    for (Purpose purpose = 0; purpose < PURPOSE_COUNT; purpose++)
        assert_true(met[purpose] > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(buying_one_thing_pays_its_price_and_clears_the_rest_away),
        cmocka_unit_test(a_thing_is_too_dear_if_it_would_take_the_last_of_the_wax),
        cmocka_unit_test(a_puddle_under_a_plinth_gives_no_discount),
        cmocka_unit_test(what_is_free_can_be_taken_in_the_dark),
        cmocka_unit_test(a_loose_item_is_no_choice),
        cmocka_unit_test(a_chair_is_added_remade_or_scrapped),
        cmocka_unit_test(nothing_is_sold_that_the_set_cannot_take),
        cmocka_unit_test(no_relic_is_drawn_that_is_held_lying_or_has_no_price),
        cmocka_unit_test(a_plinth_is_a_target_and_no_route_crosses_it),
        cmocka_unit_test(
            where_a_plinth_would_bar_the_way_a_gift_lies_on_the_floor_and_nothing_is_sold),
        cmocka_unit_test(no_walk_no_held_key_and_no_magnet_takes_an_offer),
        cmocka_unit_test(ledger),
        cmocka_unit_test(warming_pan),
        cmocka_unit_test(a_lair_sets_out_its_offer_when_it_is_clear_and_once),
        cmocka_unit_test(only_a_finished_flight_earns_a_pick_of_three_different_chairs),
        cmocka_unit_test(every_room_is_built_for_its_purpose),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
