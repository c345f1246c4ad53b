/* What the player did not mean plays no turn. */
#include "game/game.h"
#include "support/check.h"
#include "support/seat.h"

enum { LONG_HOLD_MS = 3000 };

static const char HALL[] = "countdown: 20\n"
                           "..............\n"
                           "@............>\n";

static void hold(SDL_Scancode key)
{
    seat_key(key, true);
    seat_wait(LONG_HOLD_MS);
    seat_key(key, false);
}

static Settings *settings(void)
{
    return &seat_play()->screen.app->profile.settings;
}

static void double_click(SDL_Point at, int clicks)
{
    seat_push((SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT,
                                     .clicks = (Uint8)clicks, .x = at.x, .y = at.y}});
    seat_button(at, SDL_BUTTON_LEFT, false);
    seat_frame(1);
}

TEST(a_held_key_stops_where_a_walk_does)
{
    Launch launch = {LAUNCH_GAME,
                     {.mode = MODE_LEVEL},
                     .file = SOURCE_FOLDER "/tests/cases/faults/kettle-hall.txt"};

    seat_open(launch);
    seat_click(seat_pixel_of((Panel){5, 0}), SDL_BUTTON_LEFT);
    seat_wait(LONG_HOLD_MS);

    Panel walked_to = seat_play()->view.game->player.at;

    seat_open(launch);
    hold(SDL_SCANCODE_RIGHT);

    const Game *game = seat_play()->view.game;

    assert_true(game->creatures[0].awake);
    assert_panel(game->player.at, walked_to.x, walked_to.y);
    assert_int_equal(game->player.hearts, game->player.most_hearts);
}

TEST(a_held_key_stops_short_of_whatever_takes_a_press_of_its_own)
{
    static const struct {
        const char *level;
        EventType fresh_press;
    } CASES[] = {
        {"countdown: 20\n@...h...\n.......>\n", EVENT_CHAIR_KICKED},
        {"countdown: 20\n1: thimble\n@...1..>\n", EVENT_RELIC_TAKEN},
        {"countdown: 20\n@k..=...\n>#######\n", EVENT_DOOR_UNLOCKED},
        {"countdown: 20\n@...%...\n>#######\n", EVENT_SECRET_OPENED},
        {"countdown: 20\n@...>\n", EVENT_STAIRS_TAKEN},
        {"countdown: 20\n1: puddle\n@..1...>\n", EVENT_PLAYER_MOVED},
    };

    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Game *game = seat_level(CASES[i].level)->view.game;

        hold(SDL_SCANCODE_RIGHT);
        if (game->turn != 3)
            fail_msg("it played %d turns of\n%s", game->turn, CASES[i].level);
        seat_tap(SDL_SCANCODE_RIGHT);
        assert_non_null(game_event(game, CASES[i].fresh_press));
    }
}

TEST(a_repeat_never_steps_onto_a_mark_or_into_a_sleeper)
{
    Game *game =
        seat_level("countdown: 20\n1: rat\n..........\n@........1\n>.........\n")->view.game;
    Creature *rat = &game->creatures[0];

    assert_true(walk_may_repeat(game, ACTION_EAST));
    rat->aim[rat->aim_count++] = (Panel){1, 1};
    rat->at = (Panel){0, 0};
    assert_false(walk_may_repeat(game, ACTION_EAST));
    assert_false(walk_may_repeat(game, ACTION_NORTH));
    assert_true(walk_may_repeat(game, ACTION_WAIT));
}

TEST(with_a_waking_creature_in_sight_each_press_is_one_turn)
{
    const Game *game = seat_level("countdown: 20\n1: rat\n>....@..1\n")->view.game;

    hold(SDL_SCANCODE_SPACE);
    assert_int_equal(game->turn, 1);
    hold(SDL_SCANCODE_LEFT);
    assert_int_equal(game->turn, 2);
}

TEST(a_key_that_was_pressed_for_the_map_does_not_walk_when_that_closes)
{
    const Game *game = seat_level(HALL)->view.game;

    seat_tap(SDL_SCANCODE_M);
    seat_key(SDL_SCANCODE_RIGHT, true);
    seat_click((SDL_Point){480, 270}, SDL_BUTTON_LEFT);
    seat_wait(LONG_HOLD_MS);
    assert_int_equal(game->turn, 0);
    seat_tap(SDL_SCANCODE_UP);
    assert_int_equal(game->turn, 1);
}

TEST(a_double_click_that_began_on_a_menu_does_not_reach_the_house)
{
    const Game *game = seat_level(HALL)->view.game;
    SDL_Point player = seat_pixel_of(game->player.at);

    seat_tap(SDL_SCANCODE_ESCAPE);
    seat_click_box(seat_page("Paused")->back_button);
    double_click(player, 2);
    assert_int_equal(game->turn, 0);
    for (int clicks = 1; clicks <= 3; clicks++)
        double_click(player, clicks);
    assert_int_equal(game->turn, 3);
}

TEST(a_chord_is_not_its_plain_key)
{
    static const SDL_Scancode MODIFIERS[] = {SDL_SCANCODE_LCTRL, SDL_SCANCODE_RCTRL,
                                             SDL_SCANCODE_LALT,  SDL_SCANCODE_RALT,
                                             SDL_SCANCODE_LGUI,  SDL_SCANCODE_RGUI};
    const Game *game = seat_level(HALL)->view.game;

    for (int i = 0; i < COUNT_OF(MODIFIERS); i++) {
        seat_chord(MODIFIERS[i], SDL_SCANCODE_D);
        seat_chord(MODIFIERS[i], SDL_SCANCODE_ESCAPE);
        assert_int_equal(seat_play()->view.game->turn, 0);
    }
    seat_key(SDL_SCANCODE_LCTRL, true);
    seat_key(SDL_SCANCODE_D, true);
    seat_key(SDL_SCANCODE_LCTRL, false);
    seat_wait(LONG_HOLD_MS);
    assert_int_equal(game->turn, 0);
    seat_tap(SDL_SCANCODE_ESCAPE);
    seat_chord(SDL_SCANCODE_LALT, SDL_SCANCODE_RETURN);
    seat_page("Paused");
}

TEST(a_modifier_stops_a_key_that_is_held)
{
    const Game *game = seat_level(HALL)->view.game;

    seat_key(SDL_SCANCODE_D, true);
    seat_key(SDL_SCANCODE_LALT, true);
    seat_wait(LONG_HOLD_MS);
    assert_int_equal(game->turn, 1);
}

TEST(a_modifier_that_is_bound_makes_no_chord)
{
    const Game *game = seat_level(HALL)->view.game;

    assert_true(bindings_assign(settings(), CONTROL_AIM, 0, SDL_SCANCODE_LCTRL));
    assert_true(bindings_assign(settings(), CONTROL_WAIT, 0, SDL_SCANCODE_LALT));
    seat_chord(SDL_SCANCODE_LCTRL, SDL_SCANCODE_D);
    assert_non_null(game_event(game, EVENT_SPARK_THROWN));
    seat_tap(SDL_SCANCODE_LALT);
    seat_chord(SDL_SCANCODE_RCTRL, SDL_SCANCODE_D);
    assert_int_equal(game->turn, 2);
}

TEST(what_brings_the_focus_back_plays_no_turn)
{
    const Game *game = seat_level(HALL)->view.game;
    SDL_Point player = seat_pixel_of(game->player.at);

    seat_tell_window(SDL_WINDOWEVENT_FOCUS_LOST);
    seat_click(player, SDL_BUTTON_LEFT);
    seat_tell_window(SDL_WINDOWEVENT_FOCUS_GAINED);
    seat_tell_window(SDL_WINDOWEVENT_FOCUS_LOST);
    seat_tell_window(SDL_WINDOWEVENT_FOCUS_GAINED);
    seat_key(SDL_SCANCODE_LSHIFT, true);
    seat_key(SDL_SCANCODE_SPACE, true);
    seat_click(player, SDL_BUTTON_LEFT);
    seat_wait(LONG_HOLD_MS);
    assert_int_equal(game->turn, 0);
    seat_tap(SDL_SCANCODE_D);
    assert_non_null(game_event(game, EVENT_SPARK_THROWN));
    seat_click(player, SDL_BUTTON_LEFT);
    assert_int_equal(game->turn, 2);
}

#define SEATED(test) cmocka_unit_test_teardown(test, seat_clear)

/* With one heart, and a rat that has marked these panels of the player's row. */
static Game *on_the_last_heart(const char *level, int first_marked, int last_marked)
{
    Game *game = seat_level(level)->view.game;
    Creature *rat = &game->creatures[0];

    game->player.hearts = 1;
    game->player.wax = 0;
    rat->awake = true;
    for (int x = first_marked; x <= last_marked; x++)
        rat->aim[rat->aim_count++] = (Panel){x, 0};
    return game;
}

TEST(a_step_that_would_cost_the_last_heart_takes_a_second_press)
{
    static const char ROW[] = "countdown: 20\n1: rat\n.@..1>\n";
    Game *game = on_the_last_heart(ROW, 1, 2);

    hold(SDL_SCANCODE_RIGHT);
    seat_tap(SDL_SCANCODE_SPACE);
    seat_click(seat_pixel_of((Panel){2, 0}), SDL_BUTTON_LEFT);
    assert_int_equal(game->turn, 0);
    seat_tap(SDL_SCANCODE_RIGHT);
    assert_int_equal(game->phase, PHASE_DEAD);

    game = on_the_last_heart(ROW, 1, 2);
    seat_tap(SDL_SCANCODE_LEFT);
    assert_int_equal(game->turn, 1);

    game = on_the_last_heart(ROW, 1, 2);
    game->player.hearts = 2;
    seat_tap(SDL_SCANCODE_RIGHT);
    assert_int_equal(game->player.hearts, 1);

    game = on_the_last_heart(ROW, 0, 2);
    seat_tap(SDL_SCANCODE_RIGHT);
    assert_int_equal(game->phase, PHASE_DEAD);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_step_that_would_cost_the_last_heart_takes_a_second_press,
                                  seat_clear),
        SEATED(a_held_key_stops_where_a_walk_does),
        SEATED(a_held_key_stops_short_of_whatever_takes_a_press_of_its_own),
        SEATED(a_repeat_never_steps_onto_a_mark_or_into_a_sleeper),
        SEATED(with_a_waking_creature_in_sight_each_press_is_one_turn),
        SEATED(a_key_that_was_pressed_for_the_map_does_not_walk_when_that_closes),
        SEATED(a_double_click_that_began_on_a_menu_does_not_reach_the_house),
        SEATED(a_chord_is_not_its_plain_key),
        SEATED(a_modifier_stops_a_key_that_is_held),
        SEATED(a_modifier_that_is_bound_makes_no_chord),
        SEATED(what_brings_the_focus_back_plays_no_turn),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
