/* No way out of the exit check's lab loses an edit, or another program's, without a question. */
#include "support/check.h"

#include <stdio.h>

#include "files/whole_file.h"
#include "platform/file.h"
#include "platform/folder.h"
#include "support/seat.h"

static const char PLAIN[] = "; mine\r\n@...>";
static const char EDITED[] = "; mine\r\n@#..>";

static App *app;
static const Screen *lab;

static void write_file(const char *name, const char *text)
{
    Error error;

    assert_true(file_replace(seat_path(name).text, text, strlen(text), &error));
}

static void assert_file(const char *name, const char *wanted)
{
    Error error;
    size_t size;
    char *text = whole_file_read(seat_path(name).text, &size, &error);

    assert_non_null(text);
    assert_string_equal(text, wanted);
    free(text);
}

static int count_levels(void)
{
    int count;

    free(folder_list(seat_path("").text, ".txt", &count));
    return count;
}

static void open_level(void)
{
    static Path path;

    path = seat_path("hall.txt");
    app = seat_open((Launch){LAUNCH_LAB, .file = path.text, .lab = LAB_EXIT_CHECK});
    lab = app->top;
}

static void open_and_edit(void)
{
    write_file("hall.txt", PLAIN);
    open_level();
    seat_tap(SDL_SCANCODE_RIGHT);
    seat_tap(SDL_SCANCODE_RETURN);
}

static void answer(Answer chosen)
{
    for (Answer row = ANSWER_SAFE; row < chosen; row++)
        seat_tap(SDL_SCANCODE_DOWN);
    seat_tap(SDL_SCANCODE_RETURN);
}

static void save_over(void)
{
    seat_tap(SDL_SCANCODE_F2);
    answer(ANSWER_DRASTIC);
}

TEST(each_way_back_asks_and_the_same_key_cancels)
{
    open_and_edit();
    for (int i = 0; i < 8; i++) {
        seat_tap(i < 4 ? SDL_SCANCODE_ESCAPE : SDL_SCANCODE_BACKSPACE);
        assert_ptr_equal(app->top, lab);
    }
    save_over();
    assert_ptr_equal(app->top, lab);
    assert_file("hall.txt", EDITED);
    seat_tap(SDL_SCANCODE_ESCAPE);
    seat_expect_title();
}

TEST(leaving_can_save_and_then_tells_where)
{
    open_and_edit();
    seat_tap(SDL_SCANCODE_ESCAPE);
    answer(ANSWER_SAFE);
    answer(ANSWER_SAFE);
    seat_expect_title();
    assert_contains(app->notice.text, "hall-2.txt");
    assert_file("hall.txt", PLAIN);
    assert_file("hall-2.txt", EDITED);
}

static void press_button(SDL_Joystick *pad, SDL_GameControllerButton button)
{
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad, button, (Uint8)down);
        seat_frame(1);
    }
}

TEST(a_controller_is_asked_too_and_can_discard)
{
    open_and_edit();
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0);

    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);

    seat_frame(1);

    SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));

    press_button(pad, SDL_CONTROLLER_BUTTON_B);
    press_button(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    assert_ptr_equal(app->top, lab);
    press_button(pad, SDL_CONTROLLER_BUTTON_A);
    seat_expect_title();
    assert_int_equal(SDL_JoystickDetachVirtual(index), 0);
    seat_close();
    assert_int_equal(count_levels(), 1);
    assert_file("hall.txt", PLAIN);
}

TEST(an_edit_that_is_undone_needs_no_question)
{
    open_and_edit();
    seat_tap(SDL_SCANCODE_RETURN);
    seat_tap(SDL_SCANCODE_ESCAPE);
    seat_expect_title();
}

TEST(a_save_that_fails_does_not_leave)
{
    Error error;

    open_and_edit();
    assert_int_equal(remove(seat_path("hall.txt").text), 0);
    assert_true(folder_make(seat_path("hall.txt").text, &error));
    seat_tap(SDL_SCANCODE_ESCAPE);
    answer(ANSWER_SAFE);
    answer(ANSWER_DRASTIC);
    assert_ptr_equal(app->top, lab);
    assert_int_equal(remove(seat_path("hall.txt").text), 0);
    seat_tap(SDL_SCANCODE_F2);
    assert_file("hall.txt", EDITED);
}

TEST(a_dropped_file_waits_for_the_answer)
{
    open_and_edit();
    write_file("other.txt", "@..>");
    seat_drop(seat_path("other.txt").text);
    answer(ANSWER_CANCEL);
    seat_drop(seat_path("other.txt").text);
    answer(ANSWER_SAFE);
    answer(ANSWER_DRASTIC);
    assert_file("hall.txt", EDITED);

    seat_tap(SDL_SCANCODE_RIGHT);
    seat_tap(SDL_SCANCODE_RETURN);
    save_over();
    assert_file("other.txt", "@#.>");
}

TEST(a_file_that_changes_under_the_question_is_asked_about_again)
{
    open_and_edit();
    seat_tap(SDL_SCANCODE_F2);
    write_file("hall.txt", "theirs");
    answer(ANSWER_DRASTIC);
    assert_file("hall.txt", "theirs");
    answer(ANSWER_DRASTIC);
    assert_file("hall.txt", EDITED);
}

TEST(closing_keeps_each_set_of_edits_in_a_new_file)
{
    open_and_edit();
    seat_close();
    open_and_edit();
    seat_tap(SDL_SCANCODE_RIGHT);
    seat_tap(SDL_SCANCODE_RETURN);
    seat_tap(SDL_SCANCODE_ESCAPE);
    seat_close();
    open_level();
    seat_close();
    assert_int_equal(count_levels(), 3);
    assert_file("hall.txt", PLAIN);
    assert_file("unsaved-level.txt", EDITED);
    assert_file("unsaved-level-2.txt", "; mine\r\n@##.>");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(each_way_back_asks_and_the_same_key_cancels, seat_clear),
        cmocka_unit_test_teardown(leaving_can_save_and_then_tells_where, seat_clear),
        cmocka_unit_test_teardown(a_controller_is_asked_too_and_can_discard, seat_clear),
        cmocka_unit_test_teardown(an_edit_that_is_undone_needs_no_question, seat_clear),
        cmocka_unit_test_teardown(a_save_that_fails_does_not_leave, seat_clear),
        cmocka_unit_test_teardown(a_dropped_file_waits_for_the_answer, seat_clear),
        cmocka_unit_test_teardown(a_file_that_changes_under_the_question_is_asked_about_again,
                                  seat_clear),
        cmocka_unit_test_teardown(closing_keeps_each_set_of_edits_in_a_new_file, seat_clear),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
