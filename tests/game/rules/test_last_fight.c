#include "support/rooms.h"

#include <stdio.h>

#include "bot/bot.h"
#include "files/state/state_json.h"
#include "game/model/comeback.h"
#include "game/model/floor.h"
#include "game/rules/hand.h"
#include "game/rules/lodger.h"
#include "game/rules/wound.h"
#include "support/stored.h"

enum { ENOUGH = 6, SHUTTINGS = 3 }; /* as the steady tables have them */

static Game other;

static Game *after_the_boss_of(int floor)
{
    Game *game = two_rooms();
    Creature *boss = lodge(game, CREATURE_CLOCK);

    test_rules()->floors[floor - 1] = test_rules()->floors[0];
    test_rules()->purposes[PURPOSE_BOSS].offer_count = 0;
    game->floor.number = floor;
    boss->native = false;
    wound(game, boss, (Blow){HARM_KICK, game->player.at, .damage = MAX_HEALTH});
    creatures_clear_beaten(game);
    return game;
}

/* The Lodger stands still in the start room, with so many chairs. */
static void furnish(Game *game, int chairs)
{
    stand_chairs(game, chairs);
    creature_lodger(game)->at = in_first_room(game, 3, 5);
    creature_lodger(game)->stunned = 50;
    creature_lodger(game)->aim_count = 0;
}

static Game *fight_with(int chairs)
{
    Game *game = after_the_boss_of(FLOOR_COUNT);

    furnish(game, chairs);
    return game;
}

TEST(it_begins_in_the_players_room_when_the_last_boss_falls_and_no_other)
{
    Game *game = after_the_boss_of(FLOOR_COUNT - 1);

    assert_false(creature_bars_stairs(game));
    game = after_the_boss_of(FLOOR_COUNT);
    assert_event(game, EVENT_LAST_FIGHT_BEGAN);
    assert_int_equal(game->shuttings, SHUTTINGS);
    assert_true(floor_same_area(&game->floor, creature_lodger(game)->at, game->player.at));
    assert_true(creature_lodger(game)->stunned > 0);
}

TEST(he_bars_the_stairs_and_shrugs_off_sparks)
{
    Game *game = fight_with(0);

    floor_set_terrain(&game->floor, panel_toward(game->player.at, WEST), TERRAIN_STAIRS);
    assert_false(game_act(game, ACTION_WEST));
    assert_int_equal(game_event(game, EVENT_NOTHING)->subject, EXCUSE_STAIRS_BARRED);
    assert_false(wound(game, creature_lodger(game), (Blow){HARM_SPARK, .stun = 1}));
}

TEST(a_trap_counts_when_it_rearranges_and_he_breaks_out_the_angrier)
{
    Game *game = fight_with(ENOUGH);

    game->player.wax = 100;
    walk(game, "e");
    assert_event(game, EVENT_LODGER_TRAPPED);
    assert_int_equal(game->shuttings, SHUTTINGS);
    assert_int_equal(lodger_fury(game), 1);
    assert_int_equal(go_away(game), COMEBACK_TRAP);
    assert_int_equal(game_event(game, EVENT_LODGER_SHUT_IN)->amount, SHUTTINGS - 1);
    assert_int_equal(game_event(game, EVENT_ITEM_TAKEN)->amount, 50);
    assert_int_equal(lodger_fury(game), 2);
    assert_true(floor_same_area(&game->floor, creature_lodger(game)->at, game->player.at));
}

TEST(too_few_chairs_or_a_trap_that_he_has_left_counts_for_nothing)
{
    Game *game = fight_with(ENOUGH - 1);

    assert_int_equal(go_away(game), COMEBACK_PLAIN);
    assert_int_equal(game->shuttings, SHUTTINGS);

    game = fight_with(ENOUGH);
    walk(game, "ee");
    creature_lodger(game)->at = game->player.left;
    assert_int_equal(go_away(game), COMEBACK_TRAP);
    assert_int_equal(game->shuttings, SHUTTINGS);
}

TEST(going_back_spoils_the_trap_only_until_the_room_has_rearranged)
{
    Game *game = fight_with(ENOUGH);

    walk(game, "ew");
    furnish(game, ENOUGH);
    assert_int_not_equal(go_away(game), COMEBACK_TRAP);
    assert_int_equal(game->shuttings, SHUTTINGS);
    come_back(game);
    furnish(game, ENOUGH);
    assert_int_equal(go_away(game), COMEBACK_TRAP);
    assert_int_equal(game->shuttings, SHUTTINGS - 1);
}

TEST(the_last_shutting_ends_him_for_good_and_opens_the_stairs)
{
    Game *game = fight_with(ENOUGH);

    game->shuttings = 1;
    go_away(game);
    assert_int_equal(game_event(game, EVENT_CREATURE_BEATEN)->subject, CREATURE_LODGER);
    for (int i = 0; i < 200; i++)
        play(game, ".");
    assert_null(creature_lodger(game));
    assert_false(creature_bars_stairs(game));
}

TEST(a_run_that_is_saved_with_the_trap_set_goes_on_the_same)
{
    Game *game = fight_with(ENOUGH);
    Error error;

    walk(game, "e");

    json_t *saved = stored_state(game);

    if (!state_from_json(saved, game->content, &other, &error))
        fail_msg("%s", error.message);
    go_away(game);
    go_away(&other);
    assert_int_equal(other.shuttings, SHUTTINGS - 1);

    json_t *ends[] = {stored_state(game), stored_state(&other)};

    assert_true(json_equal(ends[0], ends[1]));
    json_decref(saved);
    json_decref(ends[0]);
    json_decref(ends[1]);
}

TEST(it_is_left_out_if_no_room_could_be_sure_to_rearrange)
{
    Game *game = two_rooms();

    test_rules()->house.regeneration_distance = AREA_LEAST_SIDE;
    lodger_begin_last_fight(game);
    assert_false(creature_bars_stairs(game));
}

typedef enum { NO_WAX, FOLDING_CHAIRS, TWO_ROOMS, NO_GUARDS, LONGEST_NIGHT, PLIGHT_COUNT } Plight;

static bool is_won_in(Plight plight, Guest guest, int seed, Bot *bot)
{
    enum { MOST_TURNS = 1500 };
    static Content content;
    Setup setup = {.difficulty = DIFFICULTY_NORMAL,
                   .guest = guest,
                   .night = plight == LONGEST_NIGHT ? LAST_NIGHT : 0,
                   .no_guards = plight == NO_GUARDS,
                   .invulnerable = true};

    content = *test_content();
    content.floors[FLOOR_COUNT - 1].newcomer_chance = 0;
    if (plight == TWO_ROOMS)
        content.floors[FLOOR_COUNT - 1].rooms = 2;
    snprintf(setup.seed, sizeof setup.seed, "%d", seed);
    begin_on_floor(&other, &content, &setup, FLOOR_COUNT, 0);
    other.creature_count = 0;
    /* No offer takes the last plain chair. */
    if (plight == FOLDING_CHAIRS)
        hand_begin(&other, (int[CHAIR_KIND_COUNT]){
                               [CHAIR_PLAIN] = 1, [CHAIR_DECKCHAIR] = 3, [CHAIR_WICKER] = 2});
    lodger_begin_last_fight(&other);
    assert_true(game_in_last_fight(&other));
    for (int i = 0; i < MOST_TURNS && game_in_last_fight(&other); i++) {
        other.player.wax *= plight != NO_WAX;
        game_act(&other, bot_choose(bot, &other));
    }
    return !game_in_last_fight(&other);
}

/* The bot is no perfect player, so it has a few houses to show it in. */
TEST(each_guest_can_win_it_in_every_plight)
{
    enum { TRIES = 4 };
    Bot *bot = bot_new();

    for (Plight plight = 0; plight < PLIGHT_COUNT; plight++) {
        for (Guest guest = 0; guest < GUEST_COUNT; guest++) {
            int seed = 0;

            while (seed < TRIES && !is_won_in(plight, guest, seed, bot))
                seed++;
            if (seed == TRIES)
                fail_msg("the %s found no way in plight %d", GUEST_NAMES[guest], plight);
        }
    }
    bot_free(bot);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_begins_in_the_players_room_when_the_last_boss_falls_and_no_other),
        cmocka_unit_test(he_bars_the_stairs_and_shrugs_off_sparks),
        cmocka_unit_test(a_trap_counts_when_it_rearranges_and_he_breaks_out_the_angrier),
        cmocka_unit_test(too_few_chairs_or_a_trap_that_he_has_left_counts_for_nothing),
        cmocka_unit_test(going_back_spoils_the_trap_only_until_the_room_has_rearranged),
        cmocka_unit_test(the_last_shutting_ends_him_for_good_and_opens_the_stairs),
        cmocka_unit_test(a_run_that_is_saved_with_the_trap_set_goes_on_the_same),
        cmocka_unit_test(it_is_left_out_if_no_room_could_be_sure_to_rearrange),
        cmocka_unit_test(each_guest_can_win_it_in_every_plight),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
