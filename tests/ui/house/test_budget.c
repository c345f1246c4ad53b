/* Nothing hides a figure, in the most crowded turns of the bot's runs. */
#include "support/scene.h"

#include <stdio.h>

#include "game/model/knowledge.h"
#include "support/crowds.h"
#include "support/studio.h"
#include "ui/gfx/shapes.h"
#include "ui/house/house_view.h"
#include "ui/house/world/figures.h"

enum {
    RUNS = 12,
    WIDTH = 426,
    HEIGHT = 240,
    NEAR = 4,
    /* Of a figure's own pixels, in hundredths. */
    LEAST_SEEN = 60,
    LEAST_SEEN_ON_AVERAGE = 80,
    /* So that a boss cannot pass by sinking out of sight. It is a face and shoulders. */
    LEAST_TALL_PIXELS = 140,
};

typedef struct {
    int figures, tall_figures, percent_sum, least;
} Tally;

static Canvas *canvas;

static Scene scene_of(const Game *game)
{
    SDL_Point origin = {WIDTH / 2 - game->player.at.x * SPRITE_PANEL,
                        HEIGHT / 2 - game->player.at.y * SPRITE_PANEL};

    return scene_in(canvas, game, canvas_box(canvas), origin, 1);
}

/* One creature, or with NULL the player, and nothing else but a backdrop. */
static Photo alone(const Game *game, const Creature *creature, Colour backdrop)
{
    static Staging nothing_staged;
    static Cues aside;
    static Game bare;
    Panel player = game->player.at;

    game_copy(&bare, game);
    for (int i = 0; creature && i < bare.item_count; i++)
        if (panel_equal(bare.items[i].at, creature->at))
            bare.items[i].at = player;

    Scene scene = scene_of(&bare);

    scene.visible = creature ? box_around(creature->at, 0) : (Box){0};
    /* The player is always drawn, so is caught at the start of a step from far behind. */
    aside.count = creature != NULL;
    aside.cues[0] = (Cue){
        .event = {EVENT_PLAYER_MOVED, player, panel_along(player, WEST, 9), .id = CUE_PLAYER}};
    shape_box(canvas, canvas_box(canvas), canvas_colour(canvas, backdrop));
    figures_draw(&scene, &aside, &nothing_staged, &(Ghost){0});
    return studio_photo();
}

static void check_figure(const Game *game, const Creature *creature, Photo whole, Tally *tally)
{
    Scene scene = scene_of(game);
    SDL_Rect panel = scene_box(&scene, creature ? creature->at : game->player.at);
    SDL_Rect round = {panel.x - 4, panel.y - SPRITE_PANEL, panel.w + 8, 2 * SPRITE_PANEL};
    Photo on_black = alone(game, creature, COLOUR_BLACK);
    Photo on_white = alone(game, creature, COLOUR_WHITE);
    bool tall = creature && figures_is_tall(game, creature);
    int own = 0;
    int seen = 0;

    for (int y = round.y; y < round.y + round.h; y++) {
        for (int x = round.x; x < round.x + round.w; x++) {
            bool solid = same_colour(photo_at(on_black, x, y), photo_at(on_white, x, y));

            own += solid;
            seen += solid && same_colour(photo_at(on_black, x, y), photo_at(whole, x, y));
        }
    }
    if (100 * seen < LEAST_SEEN * own || seen < (tall ? LEAST_TALL_PIXELS : 1))
        fail_msg("seed %s, turn %d: %d of the %s's %d pixels can be seen", game->setup.seed,
                 game->turn, seen, creature ? CREATURE_NAMES[creature->kind] : "player", own);
    tally->figures++;
    tally->tall_figures += tall;
    tally->percent_sum += 100 * seen / int_max(own, 1);
    tally->least = int_min(tally->least, 100 * seen / int_max(own, 1));
    free(on_black.pixels);
    free(on_white.pixels);
}

static void check_crowd(const Crowd *crowd, HouseView *view, Tally *tally)
{
    const Game *game = &crowd->game;

    if (crowd->crowding == 0)
        return;
    house_view_reset(view);
    house_view_draw_world(view, canvas, game, canvas_box(canvas), scene_of(game).origin, 1);

    Photo whole = studio_photo();

    check_figure(game, NULL, whole, tally);
    for (const Creature *each = game->creatures; each < game->creatures + game->creature_count;
         each++)
        if (known_creature(game, each) && panel_span(each->at, game->player.at) <= NEAR)
            check_figure(game, each, whole, tally);
    free(whole.pixels);
}

TEST(most_of_every_figure_can_be_seen_in_a_crowd)
{
    Crowds *crowds = crowds_find(RUNS);
    HouseView *view = house_view_new();
    Tally tally = {.least = 100};

    canvas = studio_open(WIDTH, HEIGHT);
    for (int i = 0; i < MOST_CROWDED; i++)
        check_crowd(&crowds->worst[i], view, &tally);
    for (CreatureKind kind = 0; kind < CREATURE_KIND_COUNT; kind++)
        check_crowd(&crowds->keepers[kind], view, &tally);
    printf("%d figures: %d%% seen on average, and %d%% at least\n", tally.figures,
           tally.percent_sum / int_max(tally.figures, 1), tally.least);
    assert_true(tally.figures > 80 && tally.tall_figures >= 8);
    assert_true(tally.percent_sum >= LEAST_SEEN_ON_AVERAGE * tally.figures);
    house_view_free(view);
    free(crowds);
}

TEST(a_boss_keeps_its_head_out_of_the_panel_of_whoever_is_behind_it)
{
    Game *game = test_level("1: clock\n.....\n.@...\n.1..>\n");
    HouseView *view = house_view_new();
    Photo photos[2];

    canvas = studio_open(WIDTH, HEIGHT);

    Scene scene = scene_of(game);

    for (int i = 0; i < 2; i++) {
        game->creatures[0].kind = i ? CREATURE_KETTLE : CREATURE_CLOCK;
        house_view_draw_world(view, canvas, game, canvas_box(canvas), scene.origin, 1);
        photos[i] = studio_photo();
    }

    SDL_Rect panel = scene_box(&scene, game->player.at);

    rect_cut_bottom(&panel, 3);
    assert_int_equal(photo_difference(photos[0], photos[1], panel), 0);
    free(photos[0].pixels);
    free(photos[1].pixels);
    house_view_free(view);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(most_of_every_figure_can_be_seen_in_a_crowd),
        cmocka_unit_test(a_boss_keeps_its_head_out_of_the_panel_of_whoever_is_behind_it),
    };

    return cmocka_run_group_tests(tests, NULL, studio_close);
}
