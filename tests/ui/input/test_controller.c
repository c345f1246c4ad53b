/* A virtual controller, through SDL's own joystick layer. */
#include "game/game.h"
#include "game/model/floor.h"
#include "support/check.h"
#include "support/seat.h"
#include "ui/screens/ways.h"

static const char ROOM[] = "countdown: 20\n"
                           ".......\n"
                           "...@...\n"
                           "......>\n";

static SDL_Joystick *pad;
static int pad_index;

static void plug_in(void)
{
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0);
    pad_index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    seat_frame(1);
    pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(pad_index));
    assert_non_null(pad); /* the game has opened it */
}

static void pull_out(void)
{
    assert_int_equal(SDL_JoystickDetachVirtual(pad_index), 0);
    seat_frame(1);
}

static void press(SDL_GameControllerButton button)
{
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad, button, (Uint8)down);
        seat_frame(1);
    }
}

static void lean(SDL_GameControllerAxis axis, Sint16 value)
{
    SDL_JoystickSetVirtualAxis(pad, axis, value);
    seat_frame(1);
}

TEST(the_left_stick_walks_and_the_right_throws_sparks)
{
    const Game *game = seat_level(ROOM)->view.game;

    plug_in();
    lean(SDL_CONTROLLER_AXIS_LEFTX, -30000);
    lean(SDL_CONTROLLER_AXIS_LEFTX, 0);
    press(SDL_CONTROLLER_BUTTON_DPAD_UP);
    assert_panel(game->player.at, 2, 0);
    lean(SDL_CONTROLLER_AXIS_RIGHTY, 30000);
    assert_non_null(game_event(game, EVENT_SPARK_THROWN));
    seat_wait(1000);
    assert_int_equal(game->turn, 3);
}

TEST(it_picks_a_room_on_the_map_and_travels_there)
{
    static const SDL_GameControllerButton DPAD[] = {
        SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
        SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_LEFT};
    Game *game = seat_run("journey")->view.game;
    const Area *first = floor_area_at(&game->floor, game->player.at);
    Direction side = NORTH;

    while (side < WEST && first->room.doors[side] != DOOR_OPEN)
        side++;
    game->creature_count = 0;
    plug_in();
    press(SDL_CONTROLLER_BUTTON_BACK);
    press(DPAD[side]);
    press(SDL_CONTROLLER_BUTTON_A);
    seat_wait(6000);
    assert_ptr_equal(floor_area_at(&game->floor, game->player.at),
                     floor_area_beyond(&game->floor, first, side));
}

TEST(drift_is_no_press_and_a_trembling_thumb_is_one)
{
    const Game *game = seat_level(ROOM)->view.game;

    plug_in();
    lean(SDL_CONTROLLER_AXIS_LEFTX, 6000);
    assert_int_equal(game->turn, 0);
    for (int i = 0; i < 6; i++)
        lean(SDL_CONTROLLER_AXIS_LEFTX, i % 2 ? 16000 : 20000);
    assert_int_equal(game->turn, 1);
}

TEST(a_stick_that_springs_past_its_centre_is_no_push_unless_it_stays_there)
{
    const Game *game = seat_level(ROOM)->view.game;

    plug_in();
    lean(SDL_CONTROLLER_AXIS_LEFTX, 32000);
    lean(SDL_CONTROLLER_AXIS_LEFTX, -22000);
    lean(SDL_CONTROLLER_AXIS_LEFTX, 0);
    seat_wait(1000);
    assert_panel(game->player.at, 4, 1);
    lean(SDL_CONTROLLER_AXIS_LEFTX, 32000);
    lean(SDL_CONTROLLER_AXIS_LEFTX, -32000);
    seat_wait(REBOUND_MS);
    assert_panel(game->player.at, 4, 1);
    assert_int_equal(game->turn, 3);
}

TEST(a_held_stick_stops_short_of_the_stairs)
{
    const Game *game = seat_level("countdown: 20\n@...>\n")->view.game;

    plug_in();
    lean(SDL_CONTROLLER_AXIS_LEFTX, 32000);
    seat_wait(2000);
    assert_panel(game->player.at, 3, 0);
}

TEST(prompts_follow_the_device_last_used)
{
    const Canvas *canvas = app_canvas(seat_level(ROOM)->screen.app);

    plug_in();
    assert_string_equal(canvas->prompts[CONTROL_PAUSE], "Esc");
    press(SDL_CONTROLLER_BUTTON_X);
    assert_string_equal(canvas->prompts[CONTROL_PAUSE], "Start");
    seat_tap(SDL_SCANCODE_SPACE);
    assert_string_equal(canvas->prompts[CONTROL_PAUSE], "Esc");
}

TEST(pulling_it_out_pauses_a_flight_and_it_works_when_plugged_in_again)
{
    const Flight *flight = &seat_flight(1)->view.game->flight;

    plug_in();
    lean(SDL_CONTROLLER_AXIS_LEFTY, -30000);
    seat_wait(100);
    assert_int_equal(flight->steer, STEER_UP);
    pull_out();
    seat_page("Paused");

    int tick = flight->tick;

    seat_wait(1000);
    assert_int_equal(flight->tick, tick);
    plug_in();
    press(SDL_CONTROLLER_BUTTON_A);
    seat_wait(1100);
    assert_true(flight->tick > tick);
    assert_int_equal(flight->steer, STEER_COAST);
}

TEST(it_spells_a_seed_begins_a_run_and_quits)
{
    App *app = seat_title();
    static const SDL_GameControllerButton A = SDL_CONTROLLER_BUTTON_A;
    static const SDL_GameControllerButton START = SDL_CONTROLLER_BUTTON_START;
    static const SDL_GameControllerButton UP = SDL_CONTROLLER_BUTTON_DPAD_UP;
    static const SDL_GameControllerButton DOWN = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
    const SDL_GameControllerButton to_the_run[] = {A, UP, UP, A, A, DOWN, A, START, DOWN, DOWN, A};

    plug_in();
    for (int i = 0; i < COUNT_OF(to_the_run); i++)
        press(to_the_run[i]);
    assert_string_equal(seat_play()->view.game->setup.seed, "an");
    press(START);
    press(UP);
    press(A);
    assert_true(app->quitting);
}

TEST(it_watches_the_way_out_and_tries_again)
{
    Play *play = seat_level("1: rat\n1....\n..@.>\n.....\n");

    plug_in();
    while (play->view.game->phase == PHASE_HOUSE)
        play_act(play, ACTION_WAIT);
    press(SDL_CONTROLLER_BUTTON_START);

    const ResultPage *result = (ResultPage *)seat_page("The house keeps you");

    while (result->way_out.status == WAY_SEARCHING)
        seat_wait(17);
    press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    press(SDL_CONTROLLER_BUTTON_A);
    press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    press(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    seat_page("Try again");
    press(SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(seat_play()->view.game->phase, PHASE_HOUSE);
    assert_true(seat_play()->record.marks.assisted);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(it_picks_a_room_on_the_map_and_travels_there, seat_clear),
        cmocka_unit_test_teardown(it_watches_the_way_out_and_tries_again, seat_clear),
        cmocka_unit_test_teardown(the_left_stick_walks_and_the_right_throws_sparks, seat_clear),
        cmocka_unit_test_teardown(drift_is_no_press_and_a_trembling_thumb_is_one, seat_clear),
        cmocka_unit_test_teardown(
            a_stick_that_springs_past_its_centre_is_no_push_unless_it_stays_there, seat_clear),
        cmocka_unit_test_teardown(a_held_stick_stops_short_of_the_stairs, seat_clear),
        cmocka_unit_test_teardown(prompts_follow_the_device_last_used, seat_clear),
        cmocka_unit_test_teardown(pulling_it_out_pauses_a_flight_and_it_works_when_plugged_in_again,
                                  seat_clear),
        cmocka_unit_test_teardown(it_spells_a_seed_begins_a_run_and_quits, seat_clear),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
