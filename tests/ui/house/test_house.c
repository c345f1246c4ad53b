/* The house, as the real renderer draws it: light, marks, previews and reduced motion. */
#include "support/scene.h"

#include "base/memory.h"
#include "bot/bot.h"
#include "game/model/floor.h"
#include "game/model/knowledge.h"
#include "game/model/light.h"
#include "support/studio.h"
#include "ui/gfx/shapes.h"
#include "ui/house/foresight/outlook.h"
#include "ui/house/house_view.h"
#include "ui/house/scene/framebuffer.h"

enum { WIDTH = 426, HEIGHT = 240, ON_SCREEN = 6 /* panels from the player */ };

static Canvas *canvas;
static HouseView *view;

static int set_up(__attribute__((unused)) void **state)
{
    canvas = studio_open(WIDTH, HEIGHT);
    view = house_view_new();
    return 0;
}

static int tear_down(void **state)
{
    house_view_free(view);
    return studio_close(state);
}

/* Where photograph() puts a panel. */
static SDL_Rect box_of(const Game *game, Panel panel)
{
    return (SDL_Rect){WIDTH / 2 + (panel.x - game->player.at.x) * SPRITE_PANEL,
                      HEIGHT / 2 + (panel.y - game->player.at.y) * SPRITE_PANEL, SPRITE_PANEL,
                      SPRITE_PANEL};
}

static Photo photograph(HouseView *through, const Game *game)
{
    SDL_Rect corner = box_of(game, (Panel){0, 0});

    house_view_draw_world(through, canvas, game, canvas_box(canvas),
                          (SDL_Point){corner.x, corner.y}, 1);
    return studio_photo();
}

/* The mean of the three channels over a panel. */
static int lightness(const Game *game, int x, int y)
{
    Photo photo = photograph(view, game);
    SDL_Rect box = box_of(game, (Panel){x, y});
    int sum = 0;

    for (int i = 0; i < box.w * box.h; i++) {
        SDL_Color pixel = photo_at(photo, box.x + i % box.w, box.y + i / box.w);

        sum += pixel.r + pixel.g + pixel.b;
    }
    free(photo.pixels);
    return sum / (3 * box.w * box.h);
}

static const char *const TWO_HALLS = "###########\n"
                                     "#.........#\n"
                                     "#@........#\n"
                                     "#.........#\n"
                                     "#########.#\n"
                                     "#.........#\n"
                                     "#>........#\n"
                                     "###########\n";

TEST(light_falls_off_and_stops_at_walls)
{
    const Game *game = test_level(TWO_HALLS);
    SDL_Color dark = canvas_colour(canvas, COLOUR_BACKGROUND);

    for (int x = 2; x < 6; x++)
        assert_true(lightness(game, x, 2) > lightness(game, x + 2, 2));
    assert_int_equal(lightness(game, 2, 6), (dark.r + dark.g + dark.b) / 3);
    assert_true(lightness(game, 2, 5) < lightness(game, 2, 3) / 4);
}

TEST(the_brightness_setting_lightens_the_house)
{
    const Game *game = test_level(TWO_HALLS);
    int before = 0;

    for (int percent = LEAST_BRIGHTNESS; percent <= MOST_BRIGHTNESS; percent += 50) {
        studio_settings()->brightness = percent;
        assert_true(lightness(game, 5, 2) > before + 5);
        before = lightness(game, 5, 2);
    }
}

/* How many pixels change between two moments, through the view's own camera. */
static int motion(const Game *game, Uint64 first, Uint64 second)
{
    Photo photos[2];

    for (int i = 0; i < 2; i++) {
        canvas->now = i ? second : first;
        house_view_draw(view, canvas, game, canvas_box(canvas));
        photos[i] = studio_photo();
    }

    int changed = photo_difference(photos[0], photos[1], canvas_box(canvas));

    free(photos[0].pixels);
    free(photos[1].pixels);
    return changed;
}

TEST(reduced_motion_has_no_flicker_shake_or_flash)
{
    enum { FEW_PANELS = 3 * SPRITE_PANEL * SPRITE_PANEL, LATER = 5000 };
    Game *game = test_level("1: rat\n#######\n#.....#\n#.@1.>#\n#.....#\n#######\n");

    while (!game_event(game, EVENT_PLAYER_HURT))
        play(game, ".");
    house_view_note(view, canvas, game);
    assert_true(motion(game, 20, 60) > FEW_PANELS);
    assert_true(motion(game, LATER, LATER + 300) > FEW_PANELS);

    studio_settings()->reduced_motion = true;
    canvas->now = 0;
    house_view_reset(view);
    house_view_note(view, canvas, game);
    assert_in_range(motion(game, 20, LATER), 1, FEW_PANELS);
    assert_int_equal(motion(game, LATER, LATER + 300), 0);
}

typedef struct {
    Photo bare;   /* with no marks */
    Photo marked; /* with them, and no effects */
    Photo busy;   /* in the midst of the turn's effects */
} Exposures;

/* One side of a mark's outline: it is drawn, and effects change none of it. */
static bool edge_survives(const Exposures *photos, SDL_Rect box, Direction side)
{
    SDL_Rect edges[] = {[NORTH] = {box.x, box.y, box.w, 1},
                        [EAST] = {box.x + box.w - 1, box.y, 1, box.h},
                        [SOUTH] = {box.x, box.y + box.h - 1, box.w, 1},
                        [WEST] = {box.x, box.y, 1, box.h}};

    return photo_difference(photos->marked, photos->bare, edges[side]) > 0 &&
           photo_difference(photos->marked, photos->busy, edges[side]) == 0;
}

/* Returns how many edges it checked. */
static int check_outline(const Exposures *photos, const Game *game, const Creature *creature)
{
    int checked = 0;

    for (int i = 0; i < creature->aim_count * DIRECTION_COUNT; i++) {
        Panel mark = creature->aim[i / DIRECTION_COUNT];
        Direction side = (Direction)(i % DIRECTION_COUNT);
        Panel beyond = panel_toward(mark, side);

        if (panel_span(mark, game->player.at) > ON_SCREEN || creature_aims_at(creature, beyond) ||
            panel_equal(beyond, creature->at))
            continue;
        if (!edge_survives(photos, box_of(game, mark), side))
            fail_msg("turn %d: the %s's mark on %d,%d is hidden", game->turn,
                     CREATURE_NAMES[creature->kind], mark.x, mark.y);
        checked++;
    }
    return checked;
}

static int check_marks(const Game *game, HouseView *calm, Game *unmarked)
{
    int checked = 0;

    game_copy(unmarked, game);
    for (int i = 0; i < unmarked->creature_count; i++)
        unmarked->creatures[i].aim_count = 0;

    Exposures photos = {photograph(calm, unmarked), photograph(calm, game), photograph(view, game)};

    for (int i = 0; i < game->creature_count; i++)
        if (known_creature(game, &game->creatures[i]))
            checked += check_outline(&photos, game, &game->creatures[i]);
    free(photos.bare.pixels);
    free(photos.marked.pixels);
    free(photos.busy.pixels);
    return checked;
}

TEST(no_effect_hides_a_mark)
{
    /* By then the figures and their badges have come to rest, and the dust is at its widest. */
    enum { MOST_TURNS = 900, MOMENT_MS = 310 };
    Game *game = test_run("marks", true);
    Game *unmarked = memory_new(1, sizeof *unmarked);
    HouseView *calm = house_view_new();
    Bot *bot = bot_new();
    int checked = 0;

    while (game->turn < MOST_TURNS && game->phase != PHASE_WON) {
        game_act(game, game->phase == PHASE_ROCKET ? ACTION_SKIP : bot_choose(bot, game));
        house_view_note(view, canvas, game);
        canvas->now += MOMENT_MS;
        if (game_event(game, EVENT_CHAIR_FELL) || game_event(game, EVENT_CHAIR_SHATTERED))
            checked += check_marks(game, calm, unmarked);
    }
    assert_true(checked > 100);
    bot_free(bot);
    house_view_free(calm);
    free(unmarked);
}

TEST(a_web_that_holds_the_player_is_drawn_over_them)
{
    Game *game = test_level("@.>\n");
    SDL_Rect body = rect_inset(box_of(game, game->player.at), 5);
    Photo free_to_go = photograph(view, game);

    floor_set_hazard(&game->floor, game->player.at, HAZARD_WEB);

    Photo held = photograph(view, game);

    assert_true(photo_difference(free_to_go, held, body) > body.w * body.h / 4);
    free(free_to_go.pixels);
    free(held.pixels);
}

static StepPreview preview_of(const Game *game, Direction direction)
{
    Outlook *outlook = memory_new(1, sizeof *outlook);

    outlook_update(outlook, game);

    StepPreview preview = outlook->previews[action_step(direction)];

    free(outlook);
    return preview;
}

TEST(a_kick_is_previewed_with_what_it_would_hit)
{
    const Game *game = test_level("1: kettle\n########\n#.h....#\n#.@h.1>#\n########\n");
    StepPreview east = preview_of(game, EAST);

    assert_false(east.drops);
    assert_int_equal(east.hit_count, 1);
    assert_panel(east.hits[0].at, 5, 2);
    assert_int_equal(preview_of(game, NORTH).hit_count, 0);
    assert_int_equal(game->turn, 0);
}

TEST(a_falling_chair_is_previewed_with_what_it_would_hit_but_not_a_hidden_mimic)
{
    const Game *game = test_level("countdown: 1\n1: kettle\n2: mimic\n"
                                  "#######\n"
                                  "#...1.#\n"
                                  "#@....#\n"
                                  "#...2>#\n"
                                  "#######\n");
    StepPreview east = preview_of(game, EAST);

    assert_true(east.drops);
    assert_panel(east.chair.chair.at, 3, 2);
    assert_int_equal(east.hit_count, 1);
    assert_panel(east.hits[0].at, 4, 1);
}

TEST(a_kick_that_would_cost_a_heart_is_not_recommended)
{
    Game *game =
        test_level("1: rat\n2: portrait\n########\n#1.....#\n#.@h..2#\n#.....>#\n########\n");

    assert_false(preview_of(game, EAST).costly);
    while (!creature_aims_at(first_of_kind(game, CREATURE_RAT), game->player.at))
        play(game, ".");
    assert_int_equal(preview_of(game, EAST).hit_count, 1);
    assert_true(preview_of(game, EAST).costly);
}

#define IN_A_STUDIO(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

TEST(a_framebuffer_is_kept_between_a_wide_view_and_a_tall_one)
{
    Scene screen = {.canvas = canvas, .scale = 1};
    SDL_Rect wide = {0, 0, WIDTH, 1};
    SDL_Rect tall = {0, 0, 1, HEIGHT};
    Framebuffer framebuffer = {0};
    Scene painted;

    assert_true(framebuffer_begin(&framebuffer, &screen, wide, &painted));
    assert_true(framebuffer_begin(&framebuffer, &screen, tall, &painted));
    assert_true(framebuffer.surface->w >= WIDTH && framebuffer.surface->h >= HEIGHT);
    framebuffer_free(&framebuffer);
}

TEST(no_panel_is_pointed_at_until_the_world_has_been_drawn)
{
    const Game *game = test_level("@.>\n");
    Command map = {COMMAND_PRESS, .control = CONTROL_MAP};
    SDL_Point middle = {WIDTH / 2, HEIGHT / 2};
    Panel panel;

    house_view_command(view, canvas, game, &map);
    house_view_draw(view, canvas, game, canvas_box(canvas));
    house_view_command(view, canvas, game, &map);
    assert_false(house_view_panel_at(view, middle, &panel));
    house_view_draw(view, canvas, game, canvas_box(canvas));
    assert_true(house_view_panel_at(view, middle, &panel));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_STUDIO(light_falls_off_and_stops_at_walls),
        IN_A_STUDIO(the_brightness_setting_lightens_the_house),
        IN_A_STUDIO(reduced_motion_has_no_flicker_shake_or_flash),
        IN_A_STUDIO(no_effect_hides_a_mark),
        IN_A_STUDIO(a_web_that_holds_the_player_is_drawn_over_them),
        IN_A_STUDIO(a_framebuffer_is_kept_between_a_wide_view_and_a_tall_one),
        IN_A_STUDIO(no_panel_is_pointed_at_until_the_world_has_been_drawn),
        cmocka_unit_test(a_kick_is_previewed_with_what_it_would_hit),
        cmocka_unit_test(
            a_falling_chair_is_previewed_with_what_it_would_hit_but_not_a_hidden_mimic),
        cmocka_unit_test(a_kick_that_would_cost_a_heart_is_not_recommended),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
