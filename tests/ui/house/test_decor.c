/* Furnishings: what they may cover, and what they must not give away. */
#include "support/scene.h"

#include "game/model/floor.h"
#include "game/stage.h"
#include "support/eyes.h"
#include "support/studio.h"
#include "ui/house/decor/plan.h"
#include "ui/house/house_view.h"

enum { SEEDS = 12 };

static DecorPlan plan, other_plan;

static Game *on_floor(int seed, int floor)
{
    char text[12];

    snprintf(text, sizeof text, "%d", seed);

    Game *game = test_run(text, true);

    stage_enter_floor(game, floor);
    return game;
}

static void for_each_room(void (*check)(Game *game, Area *area))
{
    for (int i = 0; i < SEEDS * FLOOR_COUNT; i++) {
        Game *game = on_floor(i, 1 + i % FLOOR_COUNT);

        for (int room = 0; room < game->floor.area_count; room++) {
            decor_plan(&plan, game, &game->floor.areas[room]);
            check(game, &game->floor.areas[room]);
        }
    }
}

static Panel nth_panel(Box box, int n)
{
    return box_outside(box, (Panel){n % box.width, n / box.width});
}

static void check_cover(Game *game, Area *area)
{
    int fixtures = 0;

    for (const Piece *piece = plan.pieces; piece < plan.pieces + plan.count; piece++) {
        fixtures += piece->kind == PIECE_FIXTURE;
        for (int n = 0; n < piece->box.width * piece->box.height; n++) {
            Panel panel = nth_panel(piece->box, n);
            Terrain terrain = floor_terrain(&game->floor, panel);

            assert_true(box_holds(floor_area_box(&game->floor, area), panel));
            assert_int_equal(terrain == TERRAIN_WALL || terrain == TERRAIN_HIDDEN_DOOR,
                             piece->kind != PIECE_RUG);
            for (const Piece *earlier = plan.pieces; earlier < piece; earlier++)
                assert_false(box_holds(earlier->box, panel));
        }
    }
    assert_int_equal(fixtures, 1);
}

TEST(every_room_has_a_fixture_and_only_rugs_lie_where_one_can_walk)
{
    for_each_room(check_cover);
}

static int hidden_doors;

static void check_secrecy(Game *game, Area *area)
{
    Box box = floor_area_box(&game->floor, area);

    for (int n = 0; n < box.width * box.height; n++) {
        Terrain terrain = floor_terrain(&game->floor, nth_panel(box, n));

        hidden_doors += terrain == TERRAIN_HIDDEN_DOOR;
        if (terrain == TERRAIN_HIDDEN_DOOR || terrain == TERRAIN_CHAIR)
            floor_set_terrain(&game->floor, nth_panel(box, n),
                              terrain == TERRAIN_CHAIR ? TERRAIN_FLOOR : TERRAIN_WALL);
    }
    memset(area->room.doors, 0, sizeof area->room.doors);
    decor_plan(&other_plan, game, area);
    assert_int_equal(other_plan.count, plan.count);
    for (int i = 0; i < plan.count; i++) {
        assert_memory_equal(&other_plan.pieces[i].box, &plan.pieces[i].box, sizeof(Box));
        assert_int_equal(other_plan.pieces[i].kind, plan.pieces[i].kind);
        assert_int_equal(other_plan.pieces[i].variant, plan.pieces[i].variant);
    }
}

TEST(a_room_is_furnished_alike_with_or_without_its_hidden_doors_and_its_chairs)
{
    for_each_room(check_secrecy);
    assert_true(hidden_doors > 0);
}

TEST(the_walls_of_a_level_stay_walls_so_that_a_crack_shows_in_one)
{
    const Game *game = test_level("#######\n"
                                  "#@.#..#\n"
                                  "#..%.>#\n"
                                  "#..#..#\n"
                                  "#######\n");

    decor_plan(&plan, game, game->floor.areas);
    assert_true(plan.count > 0);
    for (int i = 0; i < plan.count; i++)
        assert_int_equal(plan.pieces[i].box.y, 0);
}

TEST(every_floor_and_purpose_has_the_art_that_a_plan_can_ask_for)
{
    static const char *const NEEDED[] = {"1x1", "2x1",     "3x1",    "1x2",     "1x3",  "2x2",
                                         "3x2", "fixture", "window", "hanging", "stain"};
    const Sprites *sprites = studio_open(64, 64)->sprites;

    for (int floor = 0; floor < FLOOR_COUNT; floor++)
        for (int i = 0; i < COUNT_OF(NEEDED); i++)
            if (!sprites_has(sprites, "%s.%s", test_content()->floors[floor].name, NEEDED[i]))
                fail_msg("floor %d has no %s", floor + 1, NEEDED[i]);
    for (Purpose purpose = 0; purpose < PURPOSE_COUNT; purpose++) {
        assert_true(sprites_has(sprites, "%s.rug", PURPOSE_NAMES[purpose]));
        assert_true(purpose == PURPOSE_DEN ||
                    sprites_has(sprites, "%s.fixture", PURPOSE_NAMES[purpose]));
    }
}

/* Of one room, at a pixel to each pixel of art. */
static Photo photograph(const Canvas *canvas, const Game *game, const Area *area)
{
    HouseView *view = house_view_new();
    Box box = floor_area_box(&game->floor, area);

    house_view_draw_world(view, canvas, game, canvas_box(canvas),
                          (SDL_Point){-box.x * SPRITE_PANEL, -box.y * SPRITE_PANEL}, 1);
    house_view_free(view);
    return studio_photo();
}

static int change_with_purpose(const Canvas *canvas, Game *game, Area *area, SDL_Rect part)
{
    area->purpose = PURPOSE_HEARTH;

    Photo hearth = photograph(canvas, game, area);

    area->purpose = PURPOSE_VAULT;

    Photo vault = photograph(canvas, game, area);
    int change = photo_difference(hearth, vault, part);

    free(hearth.pixels);
    free(vault.pixels);
    return change;
}

TEST(a_room_shows_its_purpose_once_it_has_been_seen_and_not_before)
{
    const Canvas *canvas = studio_open(320, 240);
    Game *game = on_floor(1, 2);
    Floor *floor = &game->floor;
    Area *far = &floor->areas[floor->area_count - 1];
    Box box = floor_area_box(floor, far);
    /* Signs stand in the ring. */
    SDL_Rect inside = {SPRITE_PANEL, SPRITE_PANEL, (box.width - 2) * SPRITE_PANEL,
                       (box.height - 2) * SPRITE_PANEL};

    assert_int_equal(change_with_purpose(canvas, game, far, inside), 0);
    grid_copy(floor_window(floor, floor->memory, box), floor_window(floor, floor->terrain, box));
    assert_true(change_with_purpose(canvas, game, far, inside) > 4 * SPRITE_PANEL * SPRITE_PANEL);
}

TEST(a_wall_looks_the_same_whether_or_not_a_room_lies_unseen_behind_it)
{
    const Canvas *canvas = studio_open(320, 240);
    Game *game = test_level("#########\n"
                            "#...@..>#\n"
                            "#########\n"
                            "#.......#\n"
                            "#########\n");
    Photo hollow = photograph(canvas, game, game->floor.areas);

    grid_fill(floor_window(&game->floor, game->floor.terrain, (Box){1, 3, 7, 1}), TERRAIN_WALL);

    Photo solid = photograph(canvas, game, game->floor.areas);

    assert_int_equal(photo_difference(hollow, solid, canvas_box(canvas)), 0);
    free(hollow.pixels);
    free(solid.pixels);
}

static SDL_Color mean_colour(Photo photo, Panel panel)
{
    enum { AREA = SPRITE_PANEL * SPRITE_PANEL };
    int sums[3] = {0};

    for (int n = 0; n < AREA; n++) {
        SDL_Color pixel = photo_at(photo, panel.x * SPRITE_PANEL + n % SPRITE_PANEL,
                                   panel.y * SPRITE_PANEL + n / SPRITE_PANEL);

        sums[0] += pixel.r;
        sums[1] += pixel.g;
        sums[2] += pixel.b;
    }
    return (SDL_Color){(Uint8)(sums[0] / AREA), (Uint8)(sums[1] / AREA), (Uint8)(sums[2] / AREA),
                       SDL_ALPHA_OPAQUE};
}

TEST(no_rug_has_the_colour_of_a_blow_to_any_eye)
{
    enum { LEAST_DISTANCE = 20 };
    const Canvas *canvas = studio_open(320, 240);

    studio_settings()->colour_blind = true;
    for (int i = 0; i < FLOOR_COUNT * PURPOSE_COUNT; i++) {
        Game *game = on_floor(3, 1 + i % FLOOR_COUNT);
        Area *area = floor_area_to_change(&game->floor, game->player.at);
        Panel beside = panel_toward(game->player.at, NORTH);

        area->purpose = (Purpose)(i / FLOOR_COUNT);
        game->item_count = 0;
        floor_set_terrain(&game->floor, beside, TERRAIN_FLOOR);
        game->floor.memory[floor_index(&game->floor, beside)] = TERRAIN_FLOOR;
        decor_plan(&plan, game, area);
        assert_true(plan.pieces[0].kind == PIECE_RUG && box_holds(plan.pieces[0].box, beside));

        Photo photo = photograph(canvas, game, area);
        SDL_Color rug = mean_colour(photo, box_inside(floor_area_box(&game->floor, area), beside));

        for (int eye = 0; eye < EYES; eye++)
            if (eye_distance(eye, rug, canvas_colour(canvas, COLOUR_DANGER)) < LEAST_DISTANCE)
                fail_msg("%s.rug, with %s", PURPOSE_NAMES[area->purpose], EYE_NAMES[eye]);
        free(photo.pixels);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_room_has_a_fixture_and_only_rugs_lie_where_one_can_walk),
        cmocka_unit_test(a_room_is_furnished_alike_with_or_without_its_hidden_doors_and_its_chairs),
        cmocka_unit_test(the_walls_of_a_level_stay_walls_so_that_a_crack_shows_in_one),
        cmocka_unit_test(every_floor_and_purpose_has_the_art_that_a_plan_can_ask_for),
        cmocka_unit_test(a_room_shows_its_purpose_once_it_has_been_seen_and_not_before),
        cmocka_unit_test(a_wall_looks_the_same_whether_or_not_a_room_lies_unseen_behind_it),
        cmocka_unit_test(no_rug_has_the_colour_of_a_blow_to_any_eye),
    };

    return cmocka_run_group_tests(tests, NULL, studio_close);
}
