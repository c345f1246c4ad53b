/* What the player is told of a step or a walk before taking it. */
#include "support/scene.h"

#include "game/model/floor.h"
#include "support/studio.h"
#include "ui/house/house_view.h"
#include "ui/house/words/outcomes.h"

static Outlook outlook;

static Card card_at(const Game *game, Panel panel)
{
    Card card = card_for_panel(game, panel);

    outlook.stamp = 0;
    outlook_update(&outlook, game);
    outcomes_add(&card, game, &outlook, (Focus){.looking = true, .panel = panel});
    return card;
}

static void aim(Creature *creature, Panel panel)
{
    creature->awake = true;
    creature->stunned = 0;
    creature->aim[creature->aim_count++] = panel;
}

TEST(a_step_says_whom_it_would_beat_wound_or_only_stun)
{
    Game *game = skittles(CHAIR_PLAIN, "1: rat\n2: kettle\n3: lodger\n..12.\n@....\n...3>\n");

    first_of_kind(game, CREATURE_RAT)->health = 1;

    Card card = card_at(game, (Panel){1, 1});

    assert_contains(card.status, "Step east: safe.");
    assert_contains(card.status, "The chair beats the rat.");
    assert_contains(card.status, "The chair wounds the kettle by 1.");
    assert_contains(card.status, "The chair only stuns the Lodger.");
}

TEST(a_step_says_whose_blow_would_land_and_on_whom)
{
    Game *game = skittles(CHAIR_PLAIN, "1: rat\n2: kettle\n.12..\n@....\n....>\n");
    Creature *rat = first_of_kind(game, CREATURE_RAT);

    game->chair_in = 5;
    aim(rat, (Panel){1, 1});
    aim(rat, (Panel){2, 0});

    Card card = card_at(game, (Panel){1, 1});

    assert_contains(card.status, "The rat wounds the kettle by 1.");
    assert_contains(card.warning, "You would be hit by the rat.");
    assert_string_equal(card.title, "Rat");
    assert_false(outlook.previews[ACTION_WAIT].struck);
}

TEST(the_conjurors_call_is_previewed_as_it_would_fall)
{
    Game *game = test_level_with("countdown: 20\n1: kettle\n@.1..\n....>\n",
                                 (Setup){.seed = "test", .guest = GUEST_CONJUROR});
    const StepPreview *call = &outlook.previews[ACTION_SPARK_EAST];

    assert_contains(card_at(game, (Panel){2, 0}).status, "Call east: safe.");
    assert_true(outlook_shows(&outlook, game, (Focus){0}, ACTION_SPARK_EAST));
    assert_false(outlook_shows(&outlook, game, (Focus){0}, ACTION_SPARK_SOUTH));
    assert_true(outlook_shows(&outlook, game, (Focus){.aiming = true}, ACTION_SPARK_SOUTH));
    play(game, "E");
    assert_true(panel_equal(call->chair.chair.at, game_event(game, EVENT_CHAIR_FELL)->at));
    assert_int_equal(call->hits[0].damage, game_event(game, EVENT_CREATURE_HURT)->amount);
}

TEST(no_sign_of_a_step_betrays_a_hidden_door)
{
    Game *game = test_level("@%.\n>##\n");

    game->floor.memory[floor_index(&game->floor, (Panel){1, 0})] = TERRAIN_WALL;
    assert_false(preview_step(game, EAST, &outlook.copy).applies);
    game->floor.memory[floor_index(&game->floor, (Panel){1, 0})] = TERRAIN_HIDDEN_DOOR;
    assert_true(preview_step(game, EAST, &outlook.copy).applies);
}

TEST(the_trail_is_the_walk_that_a_click_takes)
{
    Game *game = test_level("countdown: 20\n1: puddle\n.....\n@.h..\n..1.>\n");
    Walk walk = walk_to((Panel){4, 1});
    Trail trail = walk_trail(&walk, game);
    Direction step;

    assert_int_equal(trail.sure, 6);
    while (walk_next(&walk, game, &step)) {
        game_act(game, action_step(step));
        assert_true(panel_equal(game->player.at, trail.panels[walk.steps - 1]));
    }
    assert_int_equal(walk.steps, trail.count);
}

static Snag snag_to(const Game *game, int x, int y)
{
    Walk walk = walk_to((Panel){x, y});

    return walk_trail(&walk, game).snag;
}

TEST(a_walk_that_cannot_be_taken_says_why)
{
    Game *game = test_level("1: rat\n..h.@..>1....................\n");

    assert_int_equal(snag_to(game, 6, 0), SNAG_NONE);
    assert_int_equal(snag_to(game, 0, 0), SNAG_NO_WAY);
    assert_int_equal(snag_to(game, 28, 0), SNAG_UNSEEN);
    aim(&game->creatures[0], (Panel){5, 0});
    assert_int_equal(snag_to(game, 6, 0), SNAG_MARKS);
}

/* The view's own pixel for a panel. */
static SDL_Point pixel_of(const HouseView *view, const Canvas *canvas, Panel wanted)
{
    Panel panel;

    for (int i = 0; i < canvas->width * canvas->height; i++) {
        SDL_Point pixel = {i % canvas->width, i / canvas->width};

        if (house_view_panel_at(view, pixel, &panel) && panel_equal(panel, wanted))
            return pixel;
    }
    fail_msg("%d,%d is not on the screen", wanted.x, wanted.y);
    return (SDL_Point){0};
}

TEST(pointing_at_a_mark_lights_whoever_makes_it_and_nobody_else)
{
    Canvas *canvas = studio_open(960, 540);
    HouseView *view = house_view_new();
    Game *game = skittles(CHAIR_PLAIN, "1: rat\n1...1\n.....\n.....\n..@.>\n");
    Photo photos[2];

    aim(&game->creatures[0], (Panel){0, 2});
    for (int i = 0; i < 2; i++) {
        house_view_draw(view, canvas, game, canvas_box(canvas));
        photos[i] = studio_photo();
        canvas->pointer = pixel_of(view, canvas, (Panel){0, 2});
        canvas->pointing = true;
    }
    for (int i = 0; i < 2; i++) {
        SDL_Point corner = pixel_of(view, canvas, game->creatures[i].at);

        assert_int_equal(
            photo_difference(photos[0], photos[1], (SDL_Rect){corner.x, corner.y, 8, 8}) > 0,
            i == 0);
    }
    free(photos[0].pixels);
    free(photos[1].pixels);
    house_view_free(view);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_says_whom_it_would_beat_wound_or_only_stun),
        cmocka_unit_test(a_step_says_whose_blow_would_land_and_on_whom),
        cmocka_unit_test(the_conjurors_call_is_previewed_as_it_would_fall),
        cmocka_unit_test(no_sign_of_a_step_betrays_a_hidden_door),
        cmocka_unit_test(the_trail_is_the_walk_that_a_click_takes),
        cmocka_unit_test(a_walk_that_cannot_be_taken_says_why),
        cmocka_unit_test(pointing_at_a_mark_lights_whoever_makes_it_and_nobody_else),
    };

    return cmocka_run_group_tests(tests, NULL, studio_close);
}
