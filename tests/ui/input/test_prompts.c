/* Whatever the layout and the bindings, the key that a prompt names does what it says. */
#include "support/check.h"
#include "support/seat.h"

static App *app;

static void bind_only(Control control, int key)
{
    for (int slot = 0; slot < KEY_SLOTS; slot++)
        app->profile.settings.bindings[control][slot] = slot == 0 ? key : UNBOUND;
}

static void press_named(const char *name)
{
    for (SDL_Scancode key = 0; key < SDL_NUM_SCANCODES && *name; key++) {
        if (strcmp(bindings_label(0, key).text, name) == 0) {
            seat_tap(key);
            return;
        }
    }
    fail_msg("no key is called \"%s\"", name);
}

static void press_prompted(Control control)
{
    seat_frame(1);
    press_named(app_canvas(app)->prompts[control]);
}

static void open_seed_box(void)
{
    seat_select("Seed");
    press_prompted(CONTROL_CONFIRM);
    seat_page("Seed");
}

static void begin_at_the_seed_box(void)
{
    app = seat_title();
    seat_choose_on_title(TITLE_NEW_RUN);
    open_seed_box();
}

static const char *seed_chosen(void)
{
    return menu_selected(&seat_page("New run")->menu)->cells[1];
}

TEST(every_page_can_be_confirmed_and_left_whatever_is_bound)
{
    enum { NO_SUCH_KEY = 400 };
    static const struct {
        int confirm, pause, wait;
    } CASES[] = {
        {SDL_SCANCODE_E, SDL_SCANCODE_Q, SDL_SCANCODE_RETURN},
        {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE},
        {SDL_SCANCODE_LCTRL, SDL_SCANCODE_LALT, SDL_SCANCODE_ESCAPE},
        {SDL_SCANCODE_E, SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE},
        {UNBOUND, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE},
        {SDL_SCANCODE_ESCAPE, UNBOUND, SDL_SCANCODE_RETURN},
        {NO_SUCH_KEY, SDL_SCANCODE_UNKNOWN, SDL_SCANCODE_SPACE},
    };

    for (int i = 0; i < COUNT_OF(CASES); i++) {
        app = seat_title();
        seat_choose_on_title(TITLE_NEW_RUN);
        bind_only(CONTROL_CONFIRM, CASES[i].confirm);
        bind_only(CONTROL_PAUSE, CASES[i].pause);
        bind_only(CONTROL_WAIT, CASES[i].wait);
        open_seed_box();
        seat_type("kept");
        press_prompted(CONTROL_CONFIRM);
        open_seed_box();
        seat_type(" and dropped");
        press_prompted(CONTROL_PAUSE);
        assert_string_equal(seed_chosen(), "kept");
        press_prompted(CONTROL_PAUSE);
        seat_expect_title();
    }
}

TEST(a_key_that_the_layout_has_made_into_esc_pauses)
{
    seat_level("@.>\n");
    seat_push(
        (SDL_Event){.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_CAPSLOCK, .sym = SDLK_ESCAPE}}});
    seat_frame(1);
    seat_page("Paused");
}

TEST(a_button_that_two_controls_share_is_prompted_for_the_one_that_it_works)
{
    Settings settings = settings_default();

    bindings_reset(&settings);
    settings.bindings[CONTROL_BACK][BUTTON_SLOT] = SDL_CONTROLLER_BUTTON_A;
    assert_string_equal(bindings_prompt(&settings, CONTROL_CONFIRM, true).text, "A");
    assert_string_equal(bindings_prompt(&settings, CONTROL_BACK, true).text, "Backspace");
}

static void listen_for(const char *control)
{
    app = seat_title();
    controls_open(app);
    app_settle(app);
    seat_frame(1);
    seat_choose(control);
    assert_int_equal(app->top->mode, INPUT_LISTENING);
}

TEST(rebinding_is_cancelled_by_the_key_that_it_names)
{
    listen_for("Pause");
    assert_contains(seat_page("Controls")->help, "Esc or a click cancels");
    seat_tap(SDL_SCANCODE_Q);
    seat_choose("Pause");
    assert_contains(seat_page("Controls")->help, "Q or a click cancels");
    seat_tap(SDL_SCANCODE_Q);
    seat_choose("Map");
    assert_contains(seat_page("Controls")->help, "Esc or a click cancels");
    seat_tap(SDL_SCANCODE_ESCAPE);
    assert_int_equal(app->profile.settings.bindings[CONTROL_MAP][0], SDL_SCANCODE_M);
    press_prompted(CONTROL_PAUSE);
    seat_expect_title();
}

TEST(a_modifier_is_bound_alone_and_never_as_the_start_of_a_chord)
{
    listen_for("Aim a spark");

    const int *aim = app->profile.settings.bindings[CONTROL_AIM];

    seat_chord(SDL_SCANCODE_LCTRL, SDL_SCANCODE_T);
    assert_int_equal(aim[0], SDL_SCANCODE_LSHIFT);
    seat_key(SDL_SCANCODE_LALT, true);
    seat_frame(1);
    seat_key(SDL_SCANCODE_LALT, false); /* SDL lets go of every key before it tells of the focus */
    seat_tell_window(SDL_WINDOWEVENT_FOCUS_LOST);
    seat_frame(1);
    assert_int_equal(aim[0], SDL_SCANCODE_LSHIFT);
    seat_choose("Aim a spark");
    seat_tap(SDL_SCANCODE_LCTRL);
    assert_int_equal(aim[0], SDL_SCANCODE_LCTRL);
}

TEST(the_seed_box_takes_a_paste_as_one_line)
{
    begin_at_the_seed_box();
    SDL_SetClipboardText("\tone\r\n\xc2\x9btwo\x1b\n");
    seat_chord(SDL_SCANCODE_LCTRL, SDL_SCANCODE_V);
    SDL_SetClipboardText("é\n");
    seat_chord(SDL_SCANCODE_LSHIFT, SDL_SCANCODE_INSERT);
    seat_chord(SDL_SCANCODE_LGUI, SDL_SCANCODE_V);
    seat_tap(SDL_SCANCODE_RETURN);
    assert_string_equal(seed_chosen(), "one twoéé");
}

static void expect_refusal(const char *pasted, const char *why)
{
    SDL_SetClipboardText(pasted);
    seat_chord(SDL_SCANCODE_LCTRL, SDL_SCANCODE_V);
    assert_contains(seat_page("Seed")->help, why);
}

TEST(a_paste_that_cannot_be_a_seed_says_why_and_changes_nothing)
{
    char too_long[SEED_SIZE] = "";

    memset(too_long, 'x', SEED_SIZE - 1);
    begin_at_the_seed_box();
    seat_type("a");
    expect_refusal(too_long, "at most 255 bytes, and this would have 256");
    expect_refusal("\xff", "not UTF-8");
    expect_refusal("\n", "no text");
    seat_type("b");
    assert_contains(seat_page("Seed")->help, "Type or paste");
    seat_tap(SDL_SCANCODE_RETURN);
    assert_string_equal(seed_chosen(), "ab");
}

TEST(the_key_that_opened_the_seed_box_types_nothing_while_it_is_held)
{
    app = seat_title();
    seat_choose_on_title(TITLE_NEW_RUN);
    bind_only(CONTROL_CONFIRM, SDL_SCANCODE_E);
    seat_select("Seed");
    seat_key(SDL_SCANCODE_E, true);
    seat_key(SDL_SCANCODE_E, true);
    seat_frame(1);
    seat_type("e");
    seat_key(SDL_SCANCODE_E, false);
    seat_key(SDL_SCANCODE_E, true);
    seat_type("e");
    seat_tap(SDL_SCANCODE_RETURN);
    assert_string_equal(seed_chosen(), "e");
}

#define SEATED(test) cmocka_unit_test_teardown(test, seat_clear)

int main(void)
{
    const struct CMUnitTest tests[] = {
        SEATED(every_page_can_be_confirmed_and_left_whatever_is_bound),
        SEATED(a_key_that_the_layout_has_made_into_esc_pauses),
        SEATED(a_button_that_two_controls_share_is_prompted_for_the_one_that_it_works),
        SEATED(rebinding_is_cancelled_by_the_key_that_it_names),
        SEATED(a_modifier_is_bound_alone_and_never_as_the_start_of_a_chord),
        SEATED(the_seed_box_takes_a_paste_as_one_line),
        SEATED(a_paste_that_cannot_be_a_seed_says_why_and_changes_nothing),
        SEATED(the_key_that_opened_the_seed_box_types_nothing_while_it_is_held),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
