/* Random events of every kind, from every kind of start. A crash fails it, and under the
 * sanitizers so does a leak. */
#include "base/random.h"
#include "support/check.h"
#include "support/seat.h"
#include "ui/app/loop.h"

enum { EVENTS = 2000, SOAK_EVENTS = 100000, EVENTS_A_VISIT = 200, EVENTS_A_FRAME = 8 };

static SDL_Scancode draw_key(Random *random, const Settings *settings)
{
    int bound = settings->bindings[random_below(random, CONTROL_COUNT)][0];

    if (random_chance(random, 35))
        return (SDL_Scancode)(SDL_SCANCODE_RIGHT + random_below(random, DIRECTION_COUNT));
    /* An empty slot holds no scancode, so SDL could never send it. */
    if (random_chance(random, 90) && bound != UNBOUND)
        return (SDL_Scancode)bound;
    return (SDL_Scancode)random_below(random, KEY_LIMIT);
}

static SDL_Event draw_pointer_event(Random *random, const Canvas *canvas)
{
    int x = random_between(random, -20, canvas->width + 20);
    int y = random_between(random, -20, canvas->height + 20);

    if (random_chance(random, 15))
        return (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = random_between(random, -9, 9)}};
    if (random_chance(random, 40))
        return (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = x, .y = y}};

    Uint8 button = random_chance(random, 70) ? SDL_BUTTON_LEFT : (Uint8)random_below(random, 8);

    return (SDL_Event){
        .button = {random_chance(random, 60) ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                   .button = button, .x = x, .y = y}};
}

static SDL_Event draw_controller_event(Random *random)
{
    Uint8 which = (Uint8)random_below(random, SDL_CONTROLLER_BUTTON_MAX);
    Sint16 value = (Sint16)random_between(random, SDL_MIN_SINT16, SDL_MAX_SINT16);

    if (which < SDL_CONTROLLER_AXIS_MAX && random_chance(random, 70))
        return (SDL_Event){.caxis = {SDL_CONTROLLERAXISMOTION, .axis = which, .value = value}};
    return (SDL_Event){.cbutton = {value < 0 ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP,
                                   .button = which}};
}

static void push_rare_event(Random *random, App *app)
{
    static const char *const TEXTS[] = {"a", "%n", "é", "\xff", " ", "日本"};
    SDL_Event text = {.type = SDL_TEXTINPUT};

    switch (random_below(random, 6)) {
    case 0:
        SDL_SetWindowMinimumSize(app->window.handle, 1, 1);
        SDL_SetWindowSize(app->window.handle, random_between(random, 1, 1400),
                          random_between(random, 1, 800));
        break;
    case 1:
        seat_tell_window(SDL_WINDOWEVENT_FOCUS_LOST);
        if (random_chance(random, 50))
            seat_tell_window(SDL_WINDOWEVENT_FOCUS_GAINED);
        break;
    case 2:
        seat_push((SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
        break;
    case 3:
        seat_drop(seat_path("settings.json").text);
        break;
    default:
        SDL_strlcpy(text.text.text, TEXTS[random_below(random, COUNT_OF(TEXTS))],
                    sizeof text.text.text);
        seat_push(text);
    }
}

static void push_event(Random *random, App *app)
{
    int lot = random_below(random, 100);

    if (lot < 55) {
        SDL_Scancode key = draw_key(random, &app->profile.settings);

        seat_key(key, true);
        if (random_chance(random, 95))
            seat_key(key, false);
    } else if (lot < 85) {
        seat_push(draw_pointer_event(random, app_canvas(app)));
    } else if (lot < 97) {
        seat_push(draw_controller_event(random));
    } else {
        push_rare_event(random, app);
    }
}

static App *open_visit(int visit)
{
    static const Launch STARTS[] = {
        {LAUNCH_GAME, .setup = {.seed = "random"}},
        {LAUNCH_GAME, .setup = {.seed = "random"}, .debug = true},
        {LAUNCH_GAME, .setup = {.seed = "random", .mode = MODE_STAGE}, .stage = 5, .debug = true},
        {LAUNCH_GAME, .setup = {.seed = "random", .mode = MODE_ENDLESS}},
        {.kind = LAUNCH_TITLE},
        {LAUNCH_REPLAY, .file = SOURCE_FOLDER "/tests/fixtures/format-1/flight.jsonl"},
        {LAUNCH_LAB, .lab = LAB_EXIT_CHECK},
        {LAUNCH_LAB, .lab = LAB_ROOM_MAP},
        {LAUNCH_LAB, .lab = LAB_REGENERATION},
        {LAUNCH_LAB, .lab = LAB_SAFETY_PATH},
        {.kind = LAUNCH_EDITOR},
    };

    /* Now and then it forgets its runs, and whatever the keys have been changed to. */
    if (visit % (5 * COUNT_OF(STARTS)) == 0)
        seat_clear(NULL);
    return seat_open(STARTS[visit % COUNT_OF(STARTS)]);
}

TEST(no_input_brings_it_down)
{
    int events = getenv("FAIRHAUNT_SOAK") ? SOAK_EVENTS : EVENTS;

    for (int visit = 0; visit < events / EVENTS_A_VISIT; visit++) {
        Random random = random_stream("random input", "visit", visit);
        App *app = open_visit(visit);

        for (int event = 1; event <= EVENTS_A_VISIT; event++) {
            push_event(&random, app);
            if (event % EVENTS_A_FRAME == 0)
                seat_frame(random_below(&random, 300));
            app->quitting = false;
        }
        /* Quit leaves the events behind it unread, and a dropped file's name is theirs to free. */
        while (SDL_HasEvent(SDL_DROPFILE)) {
            seat_frame(0);
            app->quitting = false;
        }
        assert_true(app->frames_drawn > EVENTS_A_VISIT / EVENTS_A_FRAME);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(no_input_brings_it_down, seat_clear),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
