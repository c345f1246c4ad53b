/* Walks that go on by themselves: by the map, and past the Lodger. */
#include "bot/bot.h"
#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/knowledge.h"
#include "support/check.h"
#include "support/games.h"
#include "support/seat.h"

enum { JOURNEY_MS = 6000 };

static const Area *room_of(const Game *game)
{
    return floor_area_at(&game->floor, game->player.at);
}

static Direction open_side(const Game *game)
{
    Direction side = NORTH;

    while (side < WEST && known_door(game, room_of(game), side) != DOOR_OPEN)
        side++;
    assert_int_equal(known_door(game, room_of(game), side), DOOR_OPEN);
    return side;
}

static Game *empty_house(void)
{
    Game *game = seat_run("journey")->view.game;

    game->creature_count = 0;
    seat_frame(1);
    return game;
}

static void pick_on_the_map(Direction side)
{
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_UP, SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN,
                                        SDL_SCANCODE_LEFT};

    seat_tap(SDL_SCANCODE_M);
    seat_tap(KEYS[side]);
    seat_tap(SDL_SCANCODE_RETURN);
}

TEST(keys_pick_a_room_on_the_map_and_the_walk_ends_in_its_doorway)
{
    const Game *game = empty_house();
    Direction side = open_side(game);
    Panel doorway = panel_toward(floor_doorway(&game->floor, room_of(game), side), side);

    pick_on_the_map(side);
    seat_wait(JOURNEY_MS);
    assert_panel(game->player.at, doorway.x, doorway.y);
}

TEST(a_click_on_the_map_travels_and_any_key_stops_the_journey)
{
    const Game *game = empty_house();
    Panel way = panel_toward((Panel){0, 0}, open_side(game));

    /* Outwards from the middle, until a click meets another room. */
    for (int far = 0; far < 260 && game->turn == 0; far += 20) {
        seat_tap(SDL_SCANCODE_M);
        seat_click((SDL_Point){400 + way.x * far, 280 + way.y * far}, SDL_BUTTON_LEFT);
        seat_wait(20);
        if (game->turn == 0 &&
            !house_view_panel_at(seat_play()->view.house, (SDL_Point){480, 270}, &(Panel){0}))
            seat_tap(SDL_SCANCODE_M);
    }
    seat_wait(150);

    int turn = game->turn;

    assert_true(turn > 0 && seat_play()->driving.walk.going);
    seat_tap(SDL_SCANCODE_N);
    seat_wait(JOURNEY_MS);
    assert_int_equal(game->turn, turn);
}

TEST(no_journey_begins_in_danger)
{
    Game *game = empty_house();
    Panel near;

    assert_true(creature_find_room(game, game->player.at, &near));
    creature_add(game, CREATURE_RAT, near)->awake = true;
    pick_on_the_map(open_side(game));
    seat_wait(JOURNEY_MS);
    assert_int_equal(game->turn, 0);
}

/* Returns whether it got there, with the creatures taken out of its way. */
static bool travel(Game *game, const Area *room)
{
    Walk walk = {0};
    Direction step;

    for (int tries = 0; tries < 20 && room_of(game) != room; tries++) {
        game->creature_count = 0;
        walk = walk_to_room(game, room);
        while (walk_next(&walk, game, &step)) {
            assert_null(known_striker(game, panel_toward(game->player.at, step)));
            assert_true(game_act(game, action_step(step)));
            assert_null(game_event(game, EVENT_CHOICE_MADE));
        }
    }
    return room_of(game) == room;
}

TEST(a_journey_finds_its_way_back_through_rooms_that_have_rearranged)
{
    static const char *const SEEDS[] = {"1", "2", "3", "4", "5", "6", "7", "8"};
    Bot *bot = bot_new();
    int rearranged = 0;

    for (int i = 0; i < COUNT_OF(SEEDS); i++) {
        Game *game = test_run(SEEDS[i], true);
        const Area *first = room_of(game);

        while (!creature_boss_holds(game, game->player.at))
            assert_true(game_act(game, bot_choose(bot, game)));
        rearranged += first->regenerated > 0;
        assert_true(travel(game, first));
    }
    assert_true(rearranged > 0);
    bot_free(bot);
}

TEST(the_lodger_in_sight_does_not_stop_a_walk_until_he_reaches_the_player)
{
    const Game *game = seat_level("countdown: 20\n1: lodger\n1..@......>\n")->view.game;

    assert_true(known_creature(game, creature_lodger(game)));
    seat_click(seat_pixel_of((Panel){7, 0}), SDL_BUTTON_LEFT);
    seat_wait(JOURNEY_MS);
    assert_panel(game->player.at, 7, 0);

    seat_key(SDL_SCANCODE_SPACE, true);
    seat_wait(JOURNEY_MS);
    assert_ptr_equal(known_striker(game, game->player.at), creature_lodger(game));
    assert_int_equal(game->player.hearts, game->player.most_hearts);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(keys_pick_a_room_on_the_map_and_the_walk_ends_in_its_doorway,
                                  seat_clear),
        cmocka_unit_test_teardown(a_click_on_the_map_travels_and_any_key_stops_the_journey,
                                  seat_clear),
        cmocka_unit_test_teardown(no_journey_begins_in_danger, seat_clear),
        cmocka_unit_test(a_journey_finds_its_way_back_through_rooms_that_have_rearranged),
        cmocka_unit_test_teardown(
            the_lodger_in_sight_does_not_stop_a_walk_until_he_reaches_the_player, seat_clear),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
