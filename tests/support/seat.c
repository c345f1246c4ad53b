#include "support/seat.h"

#include <unistd.h>

#include "files/whole_file.h"
#include "support/check.h"
#include "support/games.h"
#include "ui/app/loop.h"
#include "ui/ui.h"

enum { FRAME_MS = 16 };

static Path folder;
static Launch launched;
static App *app;
static Uint64 now;
static int modifiers;

Path seat_path(const char *name)
{
    Path path;
    Error error;

    if (!*folder.text) {
        assert_true(path_join(&folder, P_tmpdir, "fairhaunt-XXXXXX", &error));
        assert_non_null(mkdtemp(folder.text));
    }
    assert_true(path_join(&path, folder.text, name, &error));
    return path;
}

App *seat_open(Launch launch)
{
    Error error;

    seat_close();
    seat_path("");
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
    launched = launch;
    launched.data_folder = folder.text;
    launched.setup.difficulty = DIFFICULTY_NORMAL;
    launched.width = launch.width ? launch.width : 960;
    launched.height = launch.height ? launch.height : 540;
    now = 0;
    modifiers = KMOD_NONE;
    app = ui_open(&launched, test_content(), &error);
    if (!app) {
        fail_msg("%s", error.message);
        return NULL; /* cmocka does not declare that a failure never returns */
    }
    /* The dummy driver's display is a small one. */
    SDL_SetWindowSize(app->window.handle, launched.width, launched.height);
    app->window.placement = placement_begin(app->window.handle, app->profile.settings.full_screen);
    seat_frame(0);
    return app;
}

App *seat_title(void)
{
    return seat_open((Launch){.kind = LAUNCH_TITLE});
}

Play *seat_run(const char *seed)
{
    Launch launch = {.kind = LAUNCH_GAME};

    SDL_strlcpy(launch.setup.seed, seed, SEED_SIZE);
    seat_open(launch);
    return seat_play();
}

Play *seat_level(const char *text)
{
    static Path level;
    Error error;

    level = seat_path("level.txt");
    assert_true(whole_file_replace(level.text, text, &error));
    seat_open((Launch){LAUNCH_GAME, {.mode = MODE_LEVEL}, .file = level.text});
    return seat_play();
}

Play *seat_flight(int stage)
{
    seat_open(
        (Launch){LAUNCH_GAME, {"seat", .mode = stage ? MODE_STAGE : MODE_ENDLESS}, .stage = stage});
    return seat_play();
}

void seat_close(void)
{
    if (app)
        app_close(app);
    app = NULL;
}

static void remove_folder(const char *name)
{
    Path within = seat_path(name);
    int count;
    FolderEntry *files = folder_list(within.text, "", &count);

    for (int i = 0; i < count; i++) {
        Path file;
        Error error;

        assert_true(path_join(&file, within.text, files[i].name, &error));
        unlink(file.text);
    }
    free(files);
    rmdir(within.text);
}

int seat_clear(void **state)
{
    (void)state;
    seat_close();
    remove_folder("runs");
    remove_folder("");
    folder.text[0] = '\0';
    return 0;
}

static void take_events(int ms)
{
    Error error;

    now += (Uint64)ms;
    assert_true(loop_take_events(app, now, &error));
}

void seat_frame(int ms)
{
    take_events(ms);
    loop_draw(app, now);
}

void seat_wait(int ms)
{
    for (; ms > 0; ms -= FRAME_MS) {
        take_events(int_min(ms, FRAME_MS));
        if (now >= app->next_frame)
            loop_update(app, now);
    }
    loop_draw(app, now);
}

void seat_push(SDL_Event event)
{
    assert_int_equal(SDL_PushEvent(&event), 1);
}

/* As in SDL, a key's event has the modifiers as they are once it has gone down or come up. */
void seat_key(SDL_Scancode key, bool down)
{
    static const int MODIFIERS[SDL_NUM_SCANCODES] = {
        [SDL_SCANCODE_LCTRL] = KMOD_LCTRL,   [SDL_SCANCODE_RCTRL] = KMOD_RCTRL,
        [SDL_SCANCODE_LSHIFT] = KMOD_LSHIFT, [SDL_SCANCODE_RSHIFT] = KMOD_RSHIFT,
        [SDL_SCANCODE_LALT] = KMOD_LALT,     [SDL_SCANCODE_RALT] = KMOD_RALT,
        [SDL_SCANCODE_LGUI] = KMOD_LGUI,     [SDL_SCANCODE_RGUI] = KMOD_RGUI};

    modifiers = down ? modifiers | MODIFIERS[key] : modifiers & ~MODIFIERS[key];
    seat_push((SDL_Event){
        .key = {down ? SDL_KEYDOWN : SDL_KEYUP,
                .keysym = {key, SDL_GetKeyFromScancode(key), .mod = (Uint16)modifiers}}});
}

void seat_tell_window(SDL_WindowEventID what)
{
    seat_push((SDL_Event){.window = {SDL_WINDOWEVENT, .event = (Uint8)what}});
}

void seat_button(SDL_Point at, int button, bool down)
{
    seat_push((SDL_Event){.button = {down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                     .button = (Uint8)button, .x = at.x, .y = at.y}});
}

static void strike(SDL_Scancode key)
{
    seat_key(key, true);
    seat_key(key, false);
}

void seat_tap(SDL_Scancode key)
{
    strike(key);
    seat_frame(FRAME_MS);
}

void seat_chord(SDL_Scancode modifier, SDL_Scancode key)
{
    seat_key(modifier, true);
    strike(key);
    seat_key(modifier, false);
    seat_frame(FRAME_MS);
}

void seat_click(SDL_Point at, int button)
{
    seat_button(at, button, true);
    seat_button(at, button, false);
    seat_frame(FRAME_MS);
}

void seat_click_box(SDL_Rect box)
{
    seat_click((SDL_Point){box.x + box.w / 2, box.y + box.h / 2}, SDL_BUTTON_LEFT);
}

void seat_type(const char *text)
{
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};

    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    seat_push(event);
    seat_frame(FRAME_MS);
}

void seat_drop(const char *path)
{
    /* The game frees the name. NOLINTNEXTLINE(clang-analyzer-unix.Malloc) */
    seat_push((SDL_Event){.drop = {SDL_DROPFILE, .file = SDL_strdup(path)}});
    seat_frame(FRAME_MS); // NOLINT(clang-analyzer-unix.Malloc)
}

void seat_choose_on_title(TitleRow row)
{
    seat_expect_title();
    for (int i = 0; i < (int)row; i++)
        strike(SDL_SCANCODE_UP);
    seat_tap(SDL_SCANCODE_RETURN);
}

void seat_select(const char *label)
{
    const Menu *menu = &seat_page(NULL)->menu;

    for (int tries = 0; strcmp(menu_selected(menu)->cells[0], label) != 0; tries++) {
        if (tries == menu->count)
            fail_msg("there is no row \"%s\"", label);
        strike(SDL_SCANCODE_DOWN);
        take_events(0);
    }
    seat_frame(FRAME_MS);
}

void seat_choose(const char *label)
{
    seat_select(label);
    seat_tap(SDL_SCANCODE_RETURN);
}

SDL_Point seat_pixel_of(Panel panel)
{
    const Canvas *canvas = app_canvas(app);
    int side = SPRITE_PANEL * canvas->world_scale;
    Panel under;

    for (int y = 0; y < canvas->height; y += side / 4) {
        for (int x = 0; x < canvas->width; x += side / 4) {
            if (house_view_panel_at(seat_play()->view.house, (SDL_Point){x, y}, &under) &&
                panel_equal(under, panel))
                return (SDL_Point){x + side / 3, y + side / 3};
        }
    }
    fail_msg("panel %d,%d is not on the screen", panel.x, panel.y);
    return (SDL_Point){0};
}

Page *seat_page(const char *title)
{
    Page *page = (Page *)app->top;

    assert_null(app->top->kind->backdrop);
    if (title)
        assert_string_equal(page->title, title);
    return page;
}

Play *seat_play(void)
{
    assert_non_null(app->top->below);
    assert_non_null(app->top->kind->enter); /* which only the title and a game have */
    return (Play *)app->top;
}

void seat_expect_title(void)
{
    assert_null(app->top->below);
}
