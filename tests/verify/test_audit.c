/* A check that cannot fail proves nothing, so each test here damages a sound state in one way. */
#include "game/model/floor.h"
#include "game/model/item.h"
#include "game/model/light.h"
#include "game/rules/offer.h"
#include "support/rooms.h"
#include "verify/audit.h"
#include "verify/saboteur.h"

static Game before, after;

/* What an audit says of `before` followed by `after`. It must find no fault with `before`. */
static const char *cause_of(Promise promise)
{
    Audit *audit = audit_new();

    assert_null(audit_look(audit, &before).of[promise].cause);

    const char *cause = audit_look(audit, &after).of[promise].cause;

    free(audit);
    return cause ? cause : "no breach";
}

static void stand_still_in(const Game *game)
{
    game_copy(&before, game);
    game_copy(&after, game);
}

static void put(Panel panel, Terrain terrain)
{
    floor_set_terrain(&after.floor, panel, terrain);
}

static Direction side_with(const Area *area, Door door)
{
    Direction side = NORTH;

    while (side < DIRECTION_COUNT && area->room.doors[side] != door)
        side++;
    return side;
}

static const char *route_with_chair(const char *level, int x, int y)
{
    stand_still_in(test_level(level));
    put((Panel){x, y}, TERRAIN_CHAIR);
    return cause_of(PROMISE_ROUTE);
}

TEST(a_chair_that_cuts_off_any_kind_of_target_is_found)
{
    assert_contains(route_with_chair("@..>\n....", 1, 0), "no breach");
    assert_contains(route_with_chair("@..>", 1, 0), "stairs");
    assert_contains(route_with_chair(">@..k", 2, 0), "item");
    assert_contains(route_with_chair(">@..k", 4, 0), "item");
    assert_contains(route_with_chair(">@..+", 2, 0), "doorway");
    assert_contains(route_with_chair(">@..=", 2, 0), "doorway");
    assert_contains(route_with_chair(">@..%", 2, 0), "doorway");
    assert_contains(route_with_chair(">@..", 1, 0), "player");
}

TEST(a_route_is_not_diagonal_and_crosses_neither_stairs_nor_shut_doors)
{
    assert_contains(route_with_chair("@.#\n#.>", 1, 0), "stairs");
    assert_contains(route_with_chair("@>k\n...", 1, 1), "item");
    assert_contains(route_with_chair("@=>\n...", 1, 1), "stairs");
    assert_contains(route_with_chair("@+>\n...", 1, 1), "no breach");
}

TEST(a_route_is_checked_far_from_the_player_too)
{
    const Game *game = test_run("far", true);

    for (int i = 1; i < game->floor.area_count; i++) {
        const Area *area = &game->floor.areas[i];

        for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
            if (area->room.doors[side] == DOOR_NONE)
                continue;
            stand_still_in(game);
            put(floor_threshold(&game->floor, area, side), TERRAIN_CHAIR);
            assert_contains(cause_of(PROMISE_ROUTE), "doorway");
        }
    }
}

TEST(an_item_dropped_in_a_far_wall_is_found)
{
    stand_still_in(test_run("far", true));

    Box box = floor_area_box(&after.floor, &after.floor.areas[1]);

    item_add(&after, (Item){.kind = ITEM_WAX, .at = {box.x, box.y}});
    assert_contains(cause_of(PROMISE_ROUTE), "item");
}

static Item *first_key(void)
{
    for (int i = 0; i < after.item_count; i++) {
        if (after.items[i].kind == ITEM_KEY)
            return &after.items[i];
    }
    return NULL;
}

static const Area *dead_end_behind(Door door)
{
    for (int i = 0; i < after.floor.area_count; i++) {
        const Area *area = &after.floor.areas[i];

        if (i > 0 && room_door_count(&area->room) == 1 && room_has_door(&area->room, door))
            return area;
    }
    return NULL;
}

static Panel inside(Door door)
{
    const Area *area = dead_end_behind(door);

    return floor_threshold(&after.floor, area, side_with(area, door));
}

/* The first seed whose first floor has a lock and a secret room. */
static void stand_on_a_floor_with_shut_doors(void)
{
    for (char seed[] = "aa"; seed[0] <= 'z'; seed[0]++) {
        for (seed[1] = 'a'; seed[1] <= 'z'; seed[1]++) {
            stand_still_in(test_run(seed, true));
            if (dead_end_behind(DOOR_LOCKED) && dead_end_behind(DOOR_HIDDEN))
                return;
        }
    }
    fail_msg("no seed has both");
}

static void assert_keys_then_mend(const char *cause)
{
    assert_contains(cause_of(PROMISE_KEYS), cause);
    game_copy(&after, &before);
}

TEST(each_way_of_breaking_the_promise_of_keys_is_found)
{
    stand_on_a_floor_with_shut_doors();
    assert_keys_then_mend("no breach");

    first_key()->kind = ITEM_WAX;
    assert_keys_then_mend("more locks than keys");

    first_key()->kind = ITEM_WAX;
    after.player.keys++;
    assert_keys_then_mend("no breach");

    after.player.keys++;
    assert_keys_then_mend("pile up");

    first_key()->at = inside(DOOR_LOCKED);
    assert_keys_then_mend("a key lies behind");

    first_key()->at = inside(DOOR_HIDDEN);
    assert_keys_then_mend("a key lies behind");

    after.floor.stairs = inside(DOOR_HIDDEN);
    assert_keys_then_mend("the stairs");
}

TEST(only_keys_that_were_carried_in_may_be_left_over)
{
    stand_on_a_floor_with_shut_doors();
    for (Item *key = first_key(); key; key = first_key())
        key->kind = ITEM_WAX;
    after.player.keys = after.floor.keys_carried = 9;
    assert_contains(cause_of(PROMISE_KEYS), "no breach");
    after.player.keys++;
    assert_contains(cause_of(PROMISE_KEYS), "pile up");
}

/* Walks east until an event, and leaves the states on either side of that turn. */
static const Area *watch_for(Game *game, EventType type)
{
    do {
        game_copy(&before, game);
        walk(game, "e");
    } while (!game_event(game, type));
    game_copy(&after, game);
    assert_contains(cause_of(PROMISE_REGENERATION), "no breach");
    return after.floor.areas;
}

static const Area *watch_a_regeneration(void)
{
    return watch_for(two_rooms(), EVENT_AREA_REGENERATED);
}

static void assert_regeneration(const char *cause)
{
    assert_contains(cause_of(PROMISE_REGENERATION), cause);
}

TEST(a_regeneration_that_could_be_noticed_is_found)
{
    const Area *area = watch_a_regeneration();
    Direction side = EAST;
    Panel doorway = floor_doorway(&after.floor, area, side);

    after.player.at = doorway;
    assert_regeneration("under the player");

    after.player.at = panel_along(doorway, side, 2);
    light_cast(&after);
    assert_regeneration("in view");

    memset(after.lit, false, sizeof after.lit);
    assert_regeneration("heels");
}

TEST(a_regeneration_must_change_twelve_panels)
{
    Box box = floor_area_box(&after.floor, watch_a_regeneration());

    memcpy(after.floor.terrain, before.floor.terrain, sizeof after.floor.terrain);
    for (int i = 0; i < 12; i++) {
        Panel panel = {box.x + 1 + i % 6, box.y + 1 + i / 6};

        assert_regeneration("fewer than 12");
        put(panel,
            floor_terrain(&after.floor, panel) == TERRAIN_WALL ? TERRAIN_FLOOR : TERRAIN_WALL);
    }
    assert_regeneration("no breach");
}

TEST(a_regeneration_that_is_hushed_up_or_left_undone_is_found)
{
    int number = watch_a_regeneration()->room.number;

    after.floor.areas[number] = before.floor.areas[number];
    assert_regeneration("no regeneration");
    memcpy(after.floor.terrain, before.floor.terrain, sizeof after.floor.terrain);
    assert_regeneration("was due");
}

TEST(a_door_that_changes_is_found)
{
    const Area *area = watch_a_regeneration();
    Panel doorway = floor_doorway(&after.floor, area, side_with(area, DOOR_OPEN));

    put(doorway, TERRAIN_LOCKED_DOOR);
    assert_regeneration("doorway");
    put(doorway, TERRAIN_WALL);
    assert_regeneration("doorway");
    put(doorway, TERRAIN_OPEN_DOOR);
    floor_set_terrain(&before.floor, doorway, TERRAIN_HIDDEN_DOOR);
    assert_regeneration("doorway");
}

TEST(an_item_that_goes_moves_or_comes_back_is_found)
{
    const Area *area = watch_a_regeneration();
    Item stub = {.id = 9999,
                 .kind = ITEM_WAX,
                 .at = floor_threshold(&after.floor, area, side_with(area, DOOR_OPEN))};

    after.items[after.item_count++] = stub;
    assert_regeneration("was not left there");
    before.items[before.item_count++] = stub;
    assert_regeneration("no breach");
    after.items[after.item_count - 1].at.x++;
    assert_regeneration("no longer there");
    after.item_count--;
    assert_regeneration("no longer there");
}

TEST(a_boss_that_heals_goes_or_comes_back_is_found)
{
    const Area *area = watch_a_regeneration();
    Creature boss = {.id = after.next_id,
                     .kind = CREATURE_BUTLER,
                     .health = 2,
                     .at = floor_threshold(&after.floor, area, side_with(area, DOOR_OPEN))};

    after.creatures[after.creature_count++] = boss;
    assert_regeneration("came back");
    before.creatures[before.creature_count++] = boss;
    before.next_id = boss.id + 1;
    assert_regeneration("no breach");
    after.creatures[after.creature_count - 1].health++;
    assert_regeneration("wounds");
    after.creature_count--;
    assert_regeneration("wounds");
}

static void tell_first(Event event)
{
    memmove(after.events + 1, after.events, (size_t)after.event_count++ * sizeof event);
    after.events[0] = event;
}

TEST(only_what_happened_before_the_rumble_excuses_a_change)
{
    const Area *area = watch_a_regeneration();
    Panel at = floor_threshold(&after.floor, area, side_with(area, DOOR_OPEN));
    Event dropped = {EVENT_ITEM_DROPPED, at, .subject = ITEM_WAX};
    Creature boss = {.id = after.next_id, .kind = CREATURE_BUTLER, .health = 3, .at = at};

    after.items[after.item_count++] = (Item){.id = 9999, .kind = ITEM_WAX, .at = at};
    after.events[after.event_count++] = dropped;
    assert_regeneration("was not left there");
    tell_first((Event){EVENT_ITEM_DROPPED, at, .subject = ITEM_HEART});
    assert_regeneration("was not left there");
    tell_first(dropped);
    assert_regeneration("no breach");

    before.next_id = boss.id + 1;
    before.creatures[before.creature_count++] = boss;
    after.creatures[after.creature_count++] = boss;
    tell_first((Event){EVENT_CREATURE_HURT, at, .id = boss.id, .amount = 1});
    assert_regeneration("wounds");
    after.creatures[after.creature_count - 1].health--;
    assert_regeneration("no breach");
}

static void stand_by_a_plinth(const char *level, Panel plinth)
{
    Game *game = test_level(level);

    item_add(game, (Item){.kind = ITEM_HEART, .at = plinth, .price = 5});
    floor_set_plinth(&game->floor, plinth);
    stand_still_in(game);
}

TEST(a_plinth_must_be_reached_and_is_no_way_past)
{
    stand_by_a_plinth("@..>\n....\n", (Panel){1, 0});
    put((Panel){2, 1}, TERRAIN_CHAIR);
    assert_contains(cause_of(PROMISE_ROUTE), "stairs");

    stand_by_a_plinth(">@..\n", (Panel){3, 0});
    put((Panel){2, 0}, TERRAIN_CHAIR);
    assert_contains(cause_of(PROMISE_ROUTE), "item");

    stand_by_a_plinth(">@..\n", (Panel){3, 0});
    put((Panel){3, 0}, TERRAIN_FLOOR);
    assert_contains(cause_of(PROMISE_ROUTE), "for sale");

    stand_by_a_plinth(">@..\n", (Panel){3, 0});
    after.item_count = 0;
    assert_contains(cause_of(PROMISE_ROUTE), "nothing on it");
}

TEST(a_sofa_that_blocks_only_one_of_its_panels_is_found)
{
    Game *game = skittles(CHAIR_SOFA, "@...\n....\n>...\n");

    play(game, "e");
    stand_still_in(game);
    put((Panel){2, 1}, TERRAIN_FLOOR);
    assert_contains(cause_of(PROMISE_ROUTE), "all of its panels");
}

TEST(the_saboteur_finds_the_gap_that_only_a_sofa_closes)
{
    Game *game = skittles(CHAIR_SOFA, ".....#...\n"
                                      "@........\n"
                                      ".........\n"
                                      ".....#..>\n");
    Saboteur *saboteur = saboteur_new((Random){1});
    Action action;

    game->chair_in = 4;
    for (int i = 0; i < 4; i++) {
        assert_true(saboteur_choose(saboteur, game, MISCHIEF_WALL_IN, &action));
        game_act(game, action);
    }
    assert_event(game, EVENT_CHAIR_BURST);
    free(saboteur);
}

TEST(the_saboteur_takes_a_wide_chair_before_any_other_offer)
{
    Game *game = test_level("countdown: 20\n@......\n.......\n......>\n");
    Saboteur *saboteur = saboteur_new((Random){1});
    Action action;

    for (ChairKind kind = 0; kind < CHAIR_KIND_COUNT; kind++)
        test_rules()->chairs[kind].price = kind == CHAIR_SOFA;
    offer_set_out(game, PURPOSE_CHANDLER, (Panel){3, 0}, EAST);
    while (saboteur_choose(saboteur, game, MISCHIEF_RANSACK, &action))
        assert_true(game_act(game, action));
    assert_int_equal(game->hand.set[CHAIR_SOFA], 1);
    free(saboteur);
}

TEST(a_new_floor_with_no_chest_or_no_lock_is_found)
{
    stand_still_in(test_run("stock", true));
    for (int i = 0; i < after.item_count; i++) {
        if (after.items[i].kind == ITEM_CHEST)
            after.items[i].kind = ITEM_WAX;
    }
    assert_keys_then_mend("no chest");

    for (Item *key = first_key(); key; key = first_key())
        key->kind = ITEM_WAX;
    for (int i = 0; i < MAX_PANELS; i++) {
        if (after.floor.terrain[i] == TERRAIN_LOCKED_DOOR)
            after.floor.terrain[i] = TERRAIN_OPEN_DOOR;
    }
    assert_keys_then_mend("no lock");
}

TEST(an_offer_that_changes_or_loses_its_plinth_is_found)
{
    Game *game = two_rooms();

    offer_set_out(game, PURPOSE_CHANDLER, in_first_room(game, 6, 5), EAST);
    watch_for(game, EVENT_AREA_REGENERATED);
    after.items[0].price++;
    assert_regeneration("no longer there");
    after.items[0].price--;
    put(after.items[0].at, TERRAIN_FLOOR);
    assert_regeneration("plinth");
}

static Game *furnished_room(void)
{
    Game *game = two_rooms();

    stand_chairs(game, game_house(game)->furnished_chairs);
    return game;
}

TEST(a_gift_that_is_missing_doubled_or_given_again_is_found)
{
    watch_for(furnished_room(), EVENT_AREA_REGENERATED);
    after.floor.areas[0].spent[COMEBACK_FURNISHED] = false;
    assert_regeneration("lost count");
    after.floor.areas[0].spent[COMEBACK_FURNISHED] = true;
    item_add(&after, after.items[0]);
    assert_regeneration("was not left there");
    after.item_count = 0;
    assert_regeneration("no gift");
    after.item_count = 1;
    before.floor.areas[0].spent[COMEBACK_FURNISHED] = true;
    assert_regeneration("was not left there");
}

TEST(a_comeback_that_does_not_match_the_leaving_is_found)
{
    watch_for(furnished_room(), EVENT_AREA_ENTERED);
    for (Comeback kind = 0; kind < COMEBACK_COUNT; kind++) {
        after.floor.areas[0].comeback = kind;
        assert_regeneration(kind == COMEBACK_FURNISHED ? "no breach" : "as it was left");
    }
    watch_a_regeneration();
    after.events[game_event(&after, EVENT_AREA_REGENERATED) - after.events].subject = COMEBACK_TRAP;
    assert_regeneration("said to come back");
}

TEST(a_haunting_that_heals_too_little_or_pays_too_much_is_found)
{
    Game *game = two_rooms();

    lodge(game, CREATURE_KETTLE);
    lodge(game, CREATURE_RAT)->native = false;
    watch_for(game, EVENT_AREA_REGENERATED);
    after.creatures[1].native = true;
    assert_regeneration("would pay");
    after.creatures[1].strong = true;
    assert_regeneration("no crown");
    after.creatures[0].health--;
    assert_regeneration("wounded");
}

TEST(a_trap_that_does_not_hold_is_found)
{
    Game *game = furnished_room();

    lodge(game, CREATURE_LODGER);
    watch_for(game, EVENT_AREA_REGENERATED);
    after.creatures[0].stunned--;
    assert_regeneration("did not hold");
}

TEST(a_creature_that_leaves_its_room_is_found)
{
    Game *game = two_rooms();

    lodge(game, CREATURE_RAT);
    stand_still_in(game);
    after.creatures[0].at = panel_toward(after.player.at, EAST);
    assert_regeneration("left its room");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chair_that_cuts_off_any_kind_of_target_is_found),
        cmocka_unit_test(a_route_is_not_diagonal_and_crosses_neither_stairs_nor_shut_doors),
        cmocka_unit_test(a_route_is_checked_far_from_the_player_too),
        cmocka_unit_test(an_item_dropped_in_a_far_wall_is_found),
        cmocka_unit_test(each_way_of_breaking_the_promise_of_keys_is_found),
        cmocka_unit_test(only_keys_that_were_carried_in_may_be_left_over),
        cmocka_unit_test(a_regeneration_that_could_be_noticed_is_found),
        cmocka_unit_test(a_regeneration_must_change_twelve_panels),
        cmocka_unit_test(a_regeneration_that_is_hushed_up_or_left_undone_is_found),
        cmocka_unit_test(a_door_that_changes_is_found),
        cmocka_unit_test(an_item_that_goes_moves_or_comes_back_is_found),
        cmocka_unit_test(a_boss_that_heals_goes_or_comes_back_is_found),
        cmocka_unit_test(only_what_happened_before_the_rumble_excuses_a_change),
        cmocka_unit_test(a_plinth_must_be_reached_and_is_no_way_past),
        cmocka_unit_test(a_sofa_that_blocks_only_one_of_its_panels_is_found),
        cmocka_unit_test(the_saboteur_finds_the_gap_that_only_a_sofa_closes),
        cmocka_unit_test(the_saboteur_takes_a_wide_chair_before_any_other_offer),
        cmocka_unit_test(a_new_floor_with_no_chest_or_no_lock_is_found),
        cmocka_unit_test(an_offer_that_changes_or_loses_its_plinth_is_found),
        cmocka_unit_test(a_gift_that_is_missing_doubled_or_given_again_is_found),
        cmocka_unit_test(a_comeback_that_does_not_match_the_leaving_is_found),
        cmocka_unit_test(a_haunting_that_heals_too_little_or_pays_too_much_is_found),
        cmocka_unit_test(a_trap_that_does_not_hold_is_found),
        cmocka_unit_test(a_creature_that_leaves_its_room_is_found),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
